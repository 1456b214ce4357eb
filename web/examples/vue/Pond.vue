<script setup>
import 'springwater/element';
import { ref } from 'vue';

const taps = ref(0);
const slow = ref(false);
</script>

<template>
  <spring-water level="60%" style="height: 300px" :waveSpeed="slow ? 80 : undefined" @tap="taps++">
    Taps: {{ taps }}
  </spring-water>
  <label><input v-model="slow" type="checkbox" /> Slow waves</label>
</template>
