import { mount } from 'svelte';
import Pond from './Pond.svelte';

mount(Pond, { target: document.querySelector('#root') });
