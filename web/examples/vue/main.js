import { createApp } from 'vue';
import Pond from './Pond.vue';

createApp(Pond).mount('#root');
