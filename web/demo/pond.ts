import { styles } from 'springwater/canvas';
import type { SpringWaterElement } from 'springwater/element';
import { presets, type Swell, type Water } from 'springwater/lite';
import { addControls } from './controls.js';
import { SECTIONS, type Values } from './dials.js';
import { loadFullBuild, needsFullBuild, withFullBuild } from './full-build.js';
import { offerLooks } from './look.js';
import {
  addChoices,
  copyText,
  find,
  make,
  markPressed,
  onSpace,
  query,
  reducedMotion,
  remember,
  STILL_NOTE,
  say,
  type View,
} from './page.js';
import { restoreSettings, setSetting, snippet, TUNING, tuningOf } from './settings.js';
import { letDropAndGrab, things } from './things.js';

/** The colour picker takes only hex. */
function hexOf(color: string): string {
  const context = make('canvas', {}).getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = color;
  return context.fillStyle.startsWith('#') ? context.fillStyle : '#000000';
}

/** Swell and rain as they were asked for, which under reduced motion is not what the water has. */
function presentValues(tag: SpringWaterElement, { options }: Water): Values {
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
    look: tag.look,
    still: reducedMotion.matches,
  };
}

function advice({ debug, water }: SpringWaterElement): string {
  if (reducedMotion.matches) return STILL_NOTE;
  if (!debug) return '';
  const model = water?.options.model;
  if (model === 'flow') return 'Flowing water has no springs, and its nodes cannot be dragged.';
  return `Drag a node.${model === 'dispersive' ? ' This model has no springs: the Springs view shows them.' : ''}`;
}

function whyRefused(name: string, { options }: Water, error: Error): string {
  if (error.message.includes('ends')) return 'That model cannot have fixed ends. Choose other ends first.';
  const label = Object.values(SECTIONS).find((dials) => name in dials)?.[name].label;
  const remedy =
    options.model === 'chain' ? 'Lower the propagation.' : 'Use fewer nodes, slower waves or less viscosity.';
  return `${label} stays as it was: the water would be unstable. ${remedy}`;
}

export const pond: View = async (signal) => {
  const tag = find<SpringWaterElement>('spring-water');
  let thing = Object.keys(things).find((name) => name === query.get('drop')) ?? 'rock';
  if (thing !== 'rock' || needsFullBuild(query.get('model'))) await loadFullBuild();
  if (signal.aborted) return;
  restoreSettings(tag);
  const water = await tag.ready;
  if (!water || signal.aborted) return;

  const values = (): Values => presentValues(tag, water);
  const showValues = addControls(find('#controls'), values(), change, refresh);
  const repaintScenery = offerLooks(tag, signal, refresh);
  const undo = find('#undo');

  function refresh(message = advice(tag)): void {
    showValues(values());
    markPressed(presetButtons, (button) => button.textContent === tag.preset && !tuningOf(tag).size);
    find('#snippet').textContent = snippet(tag);
    find('#extras').hidden = tag.look !== 'real';
    say(message);
  }

  function change(name: string, value: unknown): void {
    if (name === 'model' && needsFullBuild(String(value))) withFullBuild(() => signal.aborted || apply(name, value));
    else apply(name, value);
  }

  function apply(name: string, value: unknown): void {
    undo.hidden = true;
    const { swell, wavelength } = { ...values(), [name]: value } as Values;
    try {
      // Tried on the water first, for the reason of a refusal.
      if (water && name in water.options && name !== 'swell' && name !== 'rain') water.configure({ [name]: value });
      if (name === 'swell' || name === 'wavelength') setSetting(tag, 'swell', `${swell} ${wavelength}`);
      else setSetting(tag, name, name === 'level' ? `${value}%` : String(value));
      if (name === 'level') repaintScenery();
      refresh();
    } catch (error) {
      refresh(whyRefused(name, water as Water, error as Error));
    }
  }

  function usePreset(preset: string, tuning = new Map<string, string>()): void {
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

  const name = (): void => {
    tag.label = `Water. Enter drops a ${thing}, the arrow keys aim, and G picks up the nearest thing or lets it go.`;
  };
  name();
  letDropAndGrab(tag, () => thing, signal);
  addChoices(find('#drops'), Object.keys(things), thing, (chosen) => {
    thing = chosen;
    if (thing !== 'rock') withFullBuild();
    name();
    remember('drop', chosen === 'rock' ? null : chosen);
  });
  find('#clear').addEventListener('click', () => {
    for (const body of water.bodies) body.remove();
    water.reset();
  });
  find('#copy').addEventListener('click', () => copyText(find('#snippet'), say));

  // Only with the nodes on show does it change anything that one can see.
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
  addEventListener('resize', () => requestAnimationFrame(() => signal.aborted || refresh()), { signal });
  reducedMotion.addEventListener('change', () => refresh(), { signal });
  refresh();
};
