// One page with the game in React and in Vue. React's strict mode runs each effect twice.

import { StrictMode, createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { createApp } from 'vue';
import { ReactApp } from './react-app.js';
import { VueApp } from './vue-app.js';

createRoot(document.getElementById('react'))
  .render(createElement(StrictMode, null, createElement(ReactApp)));
createApp(VueApp).mount('#vue');
