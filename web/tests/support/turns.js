// Tags that turn through a whole turn, for the strips.

/** @type {Record<string, { width: number, height: number, attributes: string, style?: string, bodies?: object[] }>} */
export const turns = {
  'turning-bottle': {
    width: 70,
    height: 224,
    attributes:
      'value="45" fill-by="area" color="#b8326a" outline-color="#8a97a3" shape="M38 0H62V60L100 140V320H0V140L38 60Z"',
  },
  'turning-martini': {
    width: 190,
    height: 130,
    attributes: 'value="70" color="#3fae9a" outline-color="#8a97a3" shape="M0 0H240L120 150Z"',
    bodies: [75, 110].map((x) => ({ shape: 'box', width: 24, height: 24, x, y: 40, density: 0.9, collide: true })),
  },
  'turning-gauge': {
    width: 130,
    height: 180,
    attributes: 'value="62" readout wet-color="white" color="#1668b8" layers="2" fizz',
    style: 'border: 2px solid #8a97a3; border-radius: 20px; font: bold 36px sans-serif',
  },
};
