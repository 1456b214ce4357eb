/** The node and all that it is shown inside, through slots and shadow roots. */
export function lineageOf(node: Node | null | undefined): Node[] {
  return node
    ? [
        node,
        ...lineageOf(
          (node as Element).assignedSlot ??
            node.parentNode ??
            (node.nodeType === 11 ? (node as ShadowRoot).host : null),
        ),
      ]
    : [];
}

/** As `closest`, but through slots and shadow roots. */
export const isInside = (element: Element, selector: string): boolean =>
  lineageOf(element).some((node) => (node as Element).matches?.(selector));
