// The DOM events of a mount.

/** Mounts that fail for one cause log it once. */
let reported: unknown;

/** Says whether it was left uncancelled. React takes `onTap` to mean an event named "Tap", so that is fired too. */
export const emit = (target: Element, type: string, detail: unknown): boolean =>
  [type, type[0].toUpperCase() + type.slice(1)]
    .map((name) => target.dispatchEvent(new CustomEvent(name, { detail, cancelable: type === 'tap' })))
    .every(Boolean);

export function reportFailure(target: Element, error: unknown): void {
  if (error !== reported) console.error(error);
  reported = error;
  emit(target, 'error', error);
}
