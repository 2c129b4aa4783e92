// Prints both apps, as a server renders them.

import { createElement } from 'react';
import { renderToString as renderReact } from 'react-dom/server';
import { createSSRApp } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';
import { ReactApp } from './react-app.js';
import { VueApp } from './vue-app.js';

console.log(renderReact(createElement(ReactApp)), await renderVue(createSSRApp(VueApp)));
