// Each card's markup is both what is shown and what is copied.
import { DRINK } from './gallery-drink.js';

export interface Card {
  title: string;
  note: string;
  markup: string;
  wide?: boolean;
}

const ROW = 'display: flex; align-items: center; gap: 20px';
const ROUND = 'width: 140px; height: 140px; border-radius: 50%';

/** The cards, with their gauges at `value`, and their ponds in the real look or not. */
export function cardsFor(value: number, real: boolean): Card[] {
  const look = real ? ' look="real"' : '';
  return [
    {
      title: 'A gauge, and an icon',
      note: 'Set value, and it rises and sloshes. To a screen reader it is a progress bar.',
      markup: `<div style="${ROW}">
  <spring-water value="${value}" readout swell look="flat" layers="1" color="#1668b8" wet-color="white" label="Upload"
    style="${ROUND}; outline: 3px solid #1668b8; font: bold 32px system-ui"></spring-water>
  <spring-water value="${value}" readout="value" look="flat" color="#15803d" wet-color="white" label="Battery"
    style="width: 24px; height: 24px; outline: 2px solid; border-radius: 4px; font: bold 11px system-ui"></spring-water>
</div>`,
    },
    {
      title: 'A tank',
      note: 'It writes its own reading, and puts each tick and the target at its level.',
      markup: `<style>
  .tank { width: 220px; height: 170px; outline: 2px solid; border-radius: 12px; font: bold 22px system-ui }
  .tank small { font: 11px system-ui }
  .tank .tick { left: 0 }
  .tank .tick::before { content: ""; display: inline-block; width: 10px; margin-right: 4px; border-top: 1px solid; vertical-align: middle }
  .tank .target { left: 52px; right: 50px; width: auto; border-top: 2px dashed #e0245e }
</style>
<spring-water class="tank" value="${50 * value}" max="5000 l" readout="value" color="#ffb000" deep-color="#e08a00" wet-color="black" label="Fuel">
  <small class="tick" data-at="1000">1,000</small>
  <small class="tick" data-at="2000">2,000</small>
  <small class="tick" data-at="3000">3,000</small>
  <small class="tick" data-at="4000">4,000</small>
  <div class="target" data-at="4250"></div>
  <small data-at="4250" style="right: 8px">Target</small>
</spring-water>`,
    },
    {
      title: 'Any shape',
      note: "An icon's path data or its SVG is the vessel, holes included. The ring fills by area.",
      markup: `<div style="${ROW}">
  <spring-water value="${value}" readout swell color="#e0245e" wet-color="white" outline-color="#e0245e" outline-width="3" label="Health"
    shape="M10 18L2 10A5 5 0 0 1 10 3A5 5 0 0 1 18 10Z" style="width: 120px; height: 120px; font: bold 22px system-ui"></spring-water>
  <spring-water value="${value}" readout fill-by="area" look="flat" color="#1a9850" label="Storage"
    style="width: 110px; height: 110px; font: bold 14px system-ui">
    <svg slot="shape" viewBox="0 0 24 24"><circle cx="12" cy="12" r="8" fill="none" stroke="black" stroke-width="7"/></svg>
  </spring-water>
</div>`,
    },
    {
      title: 'A gauge that fizzes',
      note: 'Raise the value, and it is poured.',
      markup: `<spring-water value="${value}" readout pour fizz rise="2s" color="#f2a516" deep-color="#c26a00" wet-color="black" label="Cider"
  shape="M0 0H20L17 31Q17 32 16 32H4Q3 32 3 31Z" vessel-color="#8882" outline-color="#8a97a3" outline-width="3"
  style="width: 110px; height: 160px; font: bold 20px system-ui"></spring-water>`,
    },
    {
      title: 'Text that fills',
      note: 'The water is transparent, and shows only in the letters.',
      markup: `<spring-water value="${value}" readout swell="12" look="flat" color="transparent" wet-color="#1c7fd0" label="Loading"
  style="height: auto; color: #7d8893; font: 900 84px / 0.9 system-ui"></spring-water>`,
    },
    {
      title: 'A button',
      note: 'It fills on hover or focus, by CSS alone.',
      markup: `<style>
  .fills { --water-level: 12%; padding: 0; border: 2px solid #1668b8; border-radius: 12px; overflow: hidden }
  .fills:hover, .fills:focus-visible { --water-level: 100% }
</style>
<button type="button" class="fills">
  <spring-water decorative look="flat" color="#1668b8" wet-color="white"
    style="height: auto; padding: 18px 36px; font: bold 18px system-ui">Dive in</spring-water>
</button>`,
    },
    {
      title: 'A glass',
      note: 'It keeps its level as it turns, and sloshes as it moves. Point at it, focus it, or scroll.',
      markup: `<style>
  .glass { width: 90px; height: 130px; box-shadow: 0 3px 0 3px; border-radius: 0 0 14px 14px; transition: 0.7s }
  .glass:hover, .glass:focus-within { rotate: 28deg; translate: 24px }
</style>
<spring-water class="glass" tilt="auto" slosh level="55%" color="#e0245e" model="columns" damping="2.5"></spring-water>`,
    },
    DRINK,
    {
      title: 'A banner',
      note: 'One tag, behind any headline. Links and buttons still work, and the sky around them takes a click.',
      wide: true,
      markup: `<style>
  .banner { box-sizing: border-box; width: 100%; height: 440px; padding: 64px 16px 0; text-align: center;
    color: #16283a; background: linear-gradient(#bfe0f5, #fdf3e3 62%); border-radius: 14px }
  .banner p { margin: 0 0 16px; pointer-events: none }
</style>
<spring-water class="banner" preset="ocean" level="30%" layers="3"${look}>
  <p style="font: bold clamp(34px, 7vw, 72px) / 1.1 system-ui">Make a splash</p>
  <button type="button" aria-pressed="false" onclick="this.ariaPressed = this.parentNode.toggleAttribute('rain')">Rain</button>
</spring-water>`,
    },
    {
      title: 'Dividers',
      note: 'A flat look is exactly its colour, so it joins a section with no seam.',
      wide: true,
      markup: `<div style="width: 100%">
  <spring-water decorative look="flat" color="#0b4358" swell="20 300" style="height: 56px"></spring-water>
  <p style="margin: 0; padding: 16px; background: #0b4358; color: white; text-align: center">A section</p>
  <spring-water decorative look="flat" color="#0b4358" swell="20 300 -1.5" edge="top" style="height: 56px"></spring-water>
</div>`,
    },
    {
      title: 'A headline that floats',
      note: 'It is still one phrase of real text. Click above the water.',
      wide: true,
      markup: `<spring-water submerge swell="12" level="38%"${look} style="width: 100%; height: 240px; text-align: center">
  <p data-float="letters" style="margin: 0; font: bold clamp(36px, 7vw, 72px) / 1 system-ui; pointer-events: none">Stay afloat</p>
</spring-water>`,
    },
    {
      title: 'Content under water',
      note: 'It can still be selected and clicked.',
      wide: true,
      markup: `<spring-water submerge swell level="70%" opacity="0.35"${look} style="width: 100%; height: 170px; display: grid; place-items: center">
  <p style="margin: 40px 16px 0; font-size: 22px; text-align: center">Down here is <a href="#top" style="color: inherit">a link to the top</a></p>
</spring-water>`,
    },
  ];
}
