import GUI from 'lil-gui';
import type { Model, Water } from 'springwater';
import { styles } from 'springwater/canvas';
import type { SpringWaterElement } from 'springwater/element';

/** A slider's least, most and step; a list of choices; or nothing for a tick box. */
type Input = [number, number, number] | [string[]] | [];

const SECTIONS: Record<string, Record<string, Input>> = {
  Surface: {
    model: [['springs', 'columns', 'chain', 'dispersive']],
    nodes: [3, 1025, 1],
    curve: [['catmull-rom', 'quadratic', 'linear']],
    steps: [1, 32, 1],
    debug: [],
  },
  Physics: {
    waveSpeed: [20, 1000, 5],
    stiffness: [0, 100, 0.5],
    tension: [0.05, 1, 0.01],
    damping: [0, 6, 0.05],
    viscosity: [0, 1000, 1],
    propagation: [0.01, 0.9, 0.005],
    attenuation: [0.9, 1, 0.001],
    restore: [0, 0.1, 0.001],
    gravity: [200, 5000, 20],
    ends: [['reflect', 'fixed', 'absorb']],
    impact: [['crater', 'kick']],
    spray: [],
  },
  Weather: { swell: [0, 80, 1], wavelength: [60, 1000, 10], rain: [0, 300, 1], seed: [0, 100, 1] },
  Look: { level: [5, 90, 1], layers: [0, 4, 1] },
};

const ONLY_FOR: Record<string, Model[]> = {
  waveSpeed: ['springs', 'columns'],
  stiffness: ['springs', 'columns'],
  tension: ['springs'],
  damping: ['springs', 'columns', 'dispersive'],
  viscosity: ['springs', 'columns', 'dispersive'],
  propagation: ['chain'],
  attenuation: ['chain'],
  restore: ['chain'],
};

function presentValues(tag: SpringWaterElement, water: Water): Record<string, unknown> {
  const look = styles[tag.preset ?? 'pond'];
  const { swell, depth, y } = water.options;
  return {
    ...water.options,
    nodes: water.nodes,
    swell: swell.height,
    wavelength: swell.wavelength,
    level: Math.round((100 * depth) / (y + depth)),
    curve: tag.curve ?? look.curve ?? 'catmull-rom',
    steps: tag.steps ?? 8,
    debug: tag.debug ?? false,
    layers: tag.layers ?? look.layers ?? 0,
    color: tag.color ?? look.color ?? '#2a8fd0',
  };
}

/** `change` gets a setting's name, its value, and that as an attribute. `refresh` shows the water as it is now. */
export function addControls(
  container: HTMLElement,
  tag: SpringWaterElement,
  water: Water,
  change: (name: string, value: unknown, text: string) => void,
): { refresh(): void; destroy(): void } {
  const values = presentValues(tag, water);
  const gui = new GUI({ container, title: 'Settings' });
  for (const [title, inputs] of Object.entries(SECTIONS)) {
    const folder = gui.addFolder(title);
    for (const [name, input] of Object.entries(inputs)) folder.add(values, name, ...(input as [number?]));
    if (title === 'Look') folder.addColor(values, 'color');
  }
  gui.onChange(({ property, value }) => {
    if (property === 'swell' || property === 'wavelength') {
      change('swell', { height: values.swell, wavelength: values.wavelength }, `${values.swell} ${values.wavelength}`);
    } else {
      change(property, value, property === 'level' ? `${value}%` : String(value));
    }
  });
  return {
    refresh() {
      Object.assign(values, presentValues(tag, water));
      for (const control of gui.controllersRecursive()) {
        control.show(ONLY_FOR[control.property]?.includes(water.options.model) ?? true).updateDisplay();
      }
    },
    destroy: () => gui.destroy(),
  };
}
