<script>
import 'springwater/element';

let taps = $state(0);
let slow = $state(false);
</script>

<spring-water level="60%" style="height: 300px" wave-speed={slow ? 80 : undefined} ontap={() => taps++}>
  Taps: {taps}
</spring-water>
<label><input bind:checked={slow} type="checkbox" /> Slow waves</label>
