import type { Body } from '../sim/body.js';

/** It is kept on the element, so that every copy of this script on a page finds it. */
const BODY = Symbol.for('springwater.body');

type WithBody = Element & { [BODY]?: Body };

export function setBodyOf(element: WithBody, body: Body): void {
  element[BODY] = body;
}

/** The body of a `data-float`, `data-solid` or `data-vessel` element, or null. A new layout may give it a new one. */
export function bodyOf(element: Element): Body | null {
  const body = (element as WithBody | null)?.[BODY];
  return body && !body.removed ? body : null;
}
