// The button takes the game out and puts it back.

import 'console-snake/element';
import { h, ref } from 'vue';

export const VueApp = {
  setup() {
    const isShown = ref(true);
    const endings = ref([]);
    // These are the props that Vue compiles the manual's tag to.
    const game = () => h('snake-game', {
      options: 'edition=star',
      storage: 'vue',
      bare: '',
      onSnakeEnd: ({ detail }) => endings.value.push(detail.outcome),
    });
    return () => [
      h('button', { onClick: () => (isShown.value = !isShown.value) }, 'Toggle'),
      isShown.value && game(),
      h('output', endings.value.join()),
    ];
  },
};
