// What all the GLSL shares. A place `p` is px from the view's left and the picture's datum. Colours are as CSS counts them, and
// premultiplied; there, exp(-a d) in linear light is exp(-a d / 2.2).

/** The `uniforms` array has four floats for each of these, and then for each of `LIQUID_UNIFORMS` of each liquid. */
const UNIFORMS = ['VIEW', 'GRID', 'COVER', 'SAND', 'PLACEMENT', 'EXTRAS', 'LAYOUT', 'DEPTH_GRID', 'CAVE'];
export const LIQUID_UNIFORMS = ['SHALLOW', 'MIDDLE', 'DEEP', 'LINE', 'FADE', 'LIGHTING', 'EFFECTS'];
/** One for each channel of a vec4. */
export const MOST_LIQUIDS = 4;
export const uniformOf = (liquid: number, index: number): string =>
  `uniforms[${UNIFORMS.length + liquid * LIQUID_UNIFORMS.length + index}]`;
export const SAMPLERS = [
  'columns',
  'light',
  'noise',
  'behind',
  'field',
  'atlas',
  'owners',
  'depths',
  'intakes',
] as const;
export const FEATURES = [
  'HAS_BEHIND',
  'GLOWS',
  'SHORES',
  'CAVES',
  'GROUND',
  'FADED',
  'LINEAR',
  'DRAWN',
  'MIRRORS',
  'MIXED',
];
/** px that a slope of 1 would shift what is behind the water. */
export const BENDING = 26;
/** The y of a surface or floor that is not there. */
export const NOWHERE = 1e7;

export const HEAD = `uniform vec4 uniforms[${UNIFORMS.length + MOST_LIQUIDS * LIQUID_UNIFORMS.length}];
${UNIFORMS.map((name, i) => `#define ${name} uniforms[${i}]`).join('\n')}
${LIQUID_UNIFORMS.map((name, i) => `#define ${name} (MIXED ? blended[${i}] : ${uniformOf(0, i)})`).join('\n')}
#define WIDTH VIEW.x
#define TOP VIEW.y
#define HEIGHT VIEW.z
#define PIXEL VIEW.w
#define OPACITY SHALLOW.a
#define CLOUD MIDDLE.a
#define GLOW DEEP.a
#define HEAT LINE.a
#define LIGHT LIGHTING.x
#define REFRACTION LIGHTING.y
#define REFLECTION LIGHTING.z
#define CRESTS LIGHTING.w
#define FOAM EFFECTS.x
#define SPRAY EFFECTS.y
#define WET_SAND EFFECTS.z
#define BUBBLES EFFECTS.w
#define LEFT PLACEMENT.x
#define PER_COLUMN PLACEMENT.y
#define COLUMNS PLACEMENT.z
#define SUN PLACEMENT.w
#define ALPHA EXTRAS.x
#define MIRROR EXTRAS.y
#define MOST_BENT EXTRAS.z
#define SKY_TOP EXTRAS.w
#define STOREYS LAYOUT.x
#define TIME LAYOUT.y
#define AMBIENT CAVE.x
#define HAS_SPRAY (LAYOUT.z > 0.)
vec2 toView(vec2 p) { return vec2(p.x / WIDTH, 1. - (p.y - TOP) / HEIGHT); }
`;

/** A quad for each instance. `details.x` is its width over its length; the rest is for its fragment shader. */
export const VERTEX = `${HEAD}
layout(location = 0) in vec4 middleAndAxis;
layout(location = 1) in vec4 details;
out vec2 p, corner;
flat out vec4 data;
flat out vec2 axis;
void main() {
  corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.;
  // From the middle to one end.
  axis = middleAndAxis.zw;
  p = middleAndAxis.xy + axis * corner.x + vec2(-axis.y, axis.x) * details.x * corner.y;
  data = details;
  gl_Position = vec4(toView(p) * 2. - 1., 0, 1);
}`;
