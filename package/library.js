// What `import … from 'console-snake'` gives. The build puts the module inside this script, so it
// needs no `await`, no file system and no bundler's help, and is the same in Node and in a browser.

import { embeddedBytes } from '../www/embedded.js';
import { initSync } from '../www/pkg/snake.js';

initSync({ module: embeddedBytes() });

export { Simulation, level_code, verify } from '../www/pkg/snake.js';
