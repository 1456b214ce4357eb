import { styles } from 'springwater/canvas';
import type { SpringWaterElement } from 'springwater/element';
import { presets, type Swell, type Water } from 'springwater/lite';
import { query, remember } from './address.js';
import { addControls } from './controls.js';
import { labelOf, type Values } from './dials.js';
import { loadFullBuild, needsFullBuild, withFullBuild } from './full-build.js';
import { followResizes, recordThings } from './heaps.js';
import { linkNote } from './link.js';
import { offerLooksFor } from './look.js';
import {
  addChoices,
  find,
  make,
  markPressed,
  NODE_KEYS,
  onSpace,
  REDUCED_MOTION_NOTE,
  reducedMotion,
  say,
  tellKeys,
  type View,
} from './page.js';
import { restoreSettings, setSetting, snippet, TUNING, tuningOf } from './settings.js';
import { copyText } from './snippet.js';
import { letDropAndGrab, things } from './things.js';

/** The speed of the splash that shows off a newly chosen curve, px/s. */
const PREVIEW_SPLASH = 700;

/** The colour picker takes only hex. */
function hexOf(color: string): string {
  const context = make('canvas', {}).getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = color;
  return context.fillStyle.startsWith('#') ? context.fillStyle : '#000000';
}

/** Swell and rain as they were asked for, which under reduced motion is not what the water has. */
function presentValues(tag: SpringWaterElement, { options, nodes }: Water): Values {
  const [preset, look] = [presets[tag.preset ?? 'pond'], styles[tag.preset ?? 'pond']];
  const swell: Partial<Swell> = tag.swell === undefined ? preset.swell : tag.swell || {};
  return {
    ...options,
    swell: swell.height ?? 0,
    wavelength: options.swell.wavelength,
    rain: tag.rain === undefined ? preset.rain : tag.rain || 0,
    level: Math.round((100 * options.depth) / (options.y + options.depth)),
    curve: tag.curve ?? look.curve ?? 'catmull-rom',
    steps: tag.steps ?? 8,
    debug: tag.debug ?? false,
    layers: tag.layers ?? look.layers ?? 0,
    color: hexOf(tag.color ?? look.color ?? '#2a8fd0'),
    nodeCount: nodes,
    look: tag.look,
    reducedMotion: reducedMotion.matches,
  };
}

function advice({ debug, water }: SpringWaterElement): string {
  if (reducedMotion.matches) return REDUCED_MOTION_NOTE;
  if (!debug) return '';
  const model = water?.options.model;
  if (model === 'flow') return 'Flowing water has no springs, and its nodes cannot be dragged.';
  return `Drag a node.${model === 'dispersive' ? ' This model has no springs: the Springs view shows them.' : ''}`;
}

function whyRefused(name: string, { options }: Water, error: Error): string {
  if (error.message.includes('ends')) return 'That model cannot have fixed ends. Choose other ends first.';
  const remedy =
    options.model === 'chain' ? 'Lower the propagation.' : 'Use fewer nodes, slower waves or less viscosity.';
  return `${labelOf(name)} stays as it was: the water would be unstable. ${remedy}`;
}

export const pond: View = async (signal) => {
  const tag = find<SpringWaterElement>('spring-water');
  let thing = Object.keys(things).find((name) => name === query.get('drop')) ?? 'rock';
  // A click may come while the full build loads.
  letDropAndGrab(tag, () => thing, signal);
  describe();
  if (needsFullBuild(query.get('model'))) await loadFullBuild();
  if (signal.aborted) return;
  let unread = restoreSettings(tag);
  if (thing !== 'rock') await loadFullBuild();
  const water = await tag.ready;
  if (!water || signal.aborted) return;

  const values = (): Values => presentValues(tag, water);
  const showValues = addControls(find('#controls'), values(), change, refresh);
  const applyLook = offerLooksFor([tag], signal, refresh);
  const undo = find('#undo');
  const expectResize = followResizes(tag, water, signal);

  function refresh(message = linkNote(tag, water as Water, unread) || advice(tag)): void {
    applyLook();
    describe();
    showValues(values());
    markPressed(presetButtons, (button) => button.textContent === tag.preset && !tuningOf(tag).size);
    find('#snippet').textContent = snippet(tag);
    find('#extras').hidden = tag.look !== 'real';
    say(message);
  }

  function change(name: string, value: unknown): void {
    if (name === 'model' && needsFullBuild(String(value))) withFullBuild(() => signal.aborted || apply(name, value));
    else if (name === 'level' && water) {
      const restoreThings = recordThings(water);
      apply(name, value);
      restoreThings();
    } else apply(name, value);
  }

  function apply(name: string, value: unknown): void {
    undo.hidden = true;
    unread = [];
    const { swell, wavelength } = { ...values(), [name]: value } as Values;
    try {
      // The value is tried on the water first, since its error says why it is refused.
      if (water && name in water.options && name !== 'swell' && name !== 'rain') water.configure({ [name]: value });
      if (name === 'swell' || name === 'wavelength') setSetting(tag, 'swell', `${swell} ${wavelength}`);
      else setSetting(tag, name, name === 'level' ? `${value}%` : String(value));
      if ((name === 'curve' || name === 'steps') && water?.asleep)
        water.splash(water.options.width / 2, PREVIEW_SPLASH);
      refresh();
    } catch (error) {
      refresh(whyRefused(name, water as Water, error as Error));
    }
  }

  function usePreset(preset: string, tuning = new Map<string, string>()): void {
    unread = [];
    for (const name of TUNING) setSetting(tag, name, null);
    setSetting(tag, 'preset', preset);
    for (const [name, text] of tuning) setSetting(tag, name, text);
  }

  const presetButtons = addChoices(find('#presets'), Object.keys(presets), '', (preset) => {
    const [before, tuning] = [tag.preset ?? 'pond', tuningOf(tag)];
    usePreset(preset);
    if (tuning.size) {
      undo.hidden = false;
      undo.onclick = () => {
        usePreset(before, tuning);
        undo.hidden = true;
        presetButtons.find((button) => button.textContent === before)?.focus();
        refresh('Your settings are back.');
      };
    }
    refresh(tuning.size ? `Your settings have made way for ${preset}.` : undefined);
  });

  function describe(): void {
    const pulls = tag.debug && tag.water?.options.model !== 'flow';
    const keys = `Left and right aim, Enter drops, and G picks up or lets go.${pulls ? ` ${NODE_KEYS}` : ''}`;
    const more = { rock: '', boat: ' Load it with crates until it sinks.' }[thing] ?? ' Drag one to throw it.';
    find('.invite').textContent = `Click above the water to drop a ${thing}.${more}`;
    tellKeys(keys);
    tag.label = `Water, with a ${thing} to drop. ${keys}`;
  }
  addChoices(find('#drops'), Object.keys(things), thing, (chosen) => {
    thing = chosen;
    if (thing !== 'rock') withFullBuild();
    refresh(document.activeElement?.matches(':focus-visible') ? `Enter on the water now drops a ${thing}.` : undefined);
    remember('drop', chosen === 'rock' ? null : chosen);
  });
  find('#clear').addEventListener('click', () => {
    for (const body of water.bodies) body.remove();
    water.reset();
    refresh();
  });
  const [panel, opener] = [find('#panel'), find('#settings')];
  const showPanel = (open: boolean): void => {
    expectResize();
    panel.hidden = !open;
    opener.ariaExpanded = `${open}`;
  };
  opener.addEventListener('click', () => showPanel(!!panel.hidden));
  panel.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    showPanel(false);
    opener.focus();
  });
  find('#copy').addEventListener('click', async () => say(await copyText(find('#snippet'), () => showPanel(true))));

  // The change is visible only while the nodes are shown.
  let smooth: string | null = null;
  onSpace(
    signal,
    () => tag.debug ?? false,
    () => {
      const straight = tag.curve === 'linear';
      if (!straight) smooth = tag.getAttribute('curve');
      setSetting(tag, 'curve', straight ? smooth : 'linear');
      refresh();
    },
  );
  // The tag has already been resized. The message stays, unless the new size needs one of its own.
  let clash = linkNote(tag, water, unread);
  const sizes = new ResizeObserver(() => {
    const before = clash;
    clash = linkNote(tag, water, unread);
    refresh(clash === before ? (find('#status').textContent ?? '') : undefined);
  });
  sizes.observe(tag);
  signal.addEventListener('abort', () => sizes.disconnect());
  reducedMotion.addEventListener('change', () => refresh(), { signal });
  refresh();
};
