// The Gallery's bottle and glass. Its script turns and refills the bottle, and the tag does the pouring.

export const DRINK = {
  title: 'A drink',
  note: 'Scroll down, and the bottle pours. Scroll back up for another.',
  markup: `<style>
  .bar { width: 236px; height: 290px; margin: 65vh auto /* room to scroll in an empty page */ }
  .bar > *, .bar i { position: absolute; box-sizing: border-box }
  .bar svg { --tip: 0; left: 60px; top: 138px; width: 48px; height: 150px; overflow: visible;
    transform-origin: top; rotate: calc(var(--tip) * 118deg); transition: rotate 1.2s, translate 0.6s;
    translate: calc(min(var(--tip) * 2, 1) * 72px) calc(min(var(--tip) * 3, 1) * -10px) }
  .bar div { left: 136px; bottom: 0; width: 90px; height: 112px; border: 3px solid #8a97a3; border-top: 0; border-radius: 0 0 18px 18px }
  .bar i { bottom: 2px; width: 24px; height: 24px; border: 1px solid #8fb8d4; border-radius: 6px; background: #dff1ffcc }
</style>
<spring-water class="bar" level="0" color="#f28a16" decorative>
  <svg viewBox="0 0 48 150" aria-hidden="true" data-vessel="M16 0H32V32L48 64V150H0V64L16 32Z" data-contents="75%">
    <path d="M15 0V32L-1 64V151H49V64L33 32V0" fill="none" stroke="#8a97a3" stroke-width="3" stroke-linejoin="round" />
  </svg>
  <div data-vessel>
    <i data-float style="left: 14px"></i><i data-float style="left: 44px"></i><i data-float style="left: 28px; bottom: 28px"></i>
  </div>
</spring-water>
<script>
  {
    const bar = document.currentScript.previousElementSibling;
    const [bottle, glass] = bar.children;
    let tip = 0;
    addEventListener('scroll', function follow() {
      if (!bar.isConnected) return removeEventListener('scroll', follow);
      // It tips as its top goes from 65% of the way down the window to about 20%.
      const { top } = bar.getBoundingClientRect();
      const start = Math.min(0.65 * innerHeight, top + scrollY);
      tip = Math.max(0, Math.min((start - top) / (0.7 * start), 1));
      bottle.style.setProperty('--tip', tip);
    });
    bottle.addEventListener('transitionend', ({ propertyName }) => {
      if (tip || propertyName !== 'rotate') return;
      for (const [vessel, share] of [[bottle, 0.75], [glass, 0]]) {
        const body = Springwater.bodyOf(vessel);
        if (body) body.contents = share * body.capacity;
      }
    });
  }
</script>`,
};
