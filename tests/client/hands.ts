// Each way of playing, with nothing borrowed from the others.

/** Steers the focus towards a button with four directions, as someone who looks at the screen would. */
async function steerTo(player, label, press) {
  const target = await player.button(label);
  for (let tries = 0; tries < 40; tries++) {
    const way = await target.evaluate((wanted) => {
      for (const animation of document.getAnimations()) animation.finish();
      if (document.activeElement === wanted) return undefined;
      const [from, to] = [document.activeElement, wanted].map((element) => element.getBoundingClientRect());
      if (to.top >= from.bottom - 4) return 'Down';
      if (to.bottom <= from.top + 4) return 'Up';
      return to.left > from.left ? 'Right' : 'Left';
    });
    if (!way) return;
    await press(way);
  }
  throw new Error(`The focus never reached "${label}". It is on "${await player.focused()}".`);
}

const PAD_WAYS = { Up: 12, Down: 13, Left: 14, Right: 15 };

export const HANDS = {
  keyboard: (player) => ({
    async choose(label) {
      await steerTo(player, label, (way) => player.key(`Arrow${way}`));
      await player.key('Enter');
    },
    back: () => player.key('Escape'),
    pause: () => player.key('Escape'),
    async flyRightAndFireUp(seconds) {
      const keys = ['KeyD', 'ArrowUp', 'Space'];
      for (const key of keys) await player.page.keyboard.down(key);
      await player.wait(seconds);
      for (const key of keys) await player.page.keyboard.up(key);
    },
  }),

  pad: (player) => ({
    async choose(label) {
      await steerTo(player, label, (way) => player.padPress(PAD_WAYS[way]));
      await player.padPress(0);
    },
    back: () => player.padPress(1),
    pause: () => player.padPress(9),
    async flyRightAndFireUp(seconds) {
      await player.pad({ axes: [1, 0, 0, -1], down: [0] });
      await player.wait(seconds);
      await player.pad();
    },
  }),

  touch: (player) => ({
    choose: (label) => player.click(label),
    back: () => player.click('Back'),
    pause: () => player.click('Pause'),
    async flyRightAndFireUp(seconds) {
      const { touchscreen } = player.page;
      const { x, y } = await (await player.page.$('.thumb.dash')).boundingBox();
      const thumbs = [
        await touchscreen.touchStart(100, 280),
        await touchscreen.touchStart(400, 280),
        await touchscreen.touchStart(x + 30, y + 30),
      ];
      await thumbs[0].move(170, 280);
      await thumbs[1].move(400, 210);
      // Chromium holds a move back until its next frame.
      await player.page.waitForSelector('.stick i[style*="translate: 44px"]');
      await player.wait(seconds);
      for (const thumb of thumbs) await thumb.end();
    },
  }),
};

/** Flies with a key held, firing to the left. */
export async function fight(player, key, seconds) {
  for (const held of [key, 'ArrowLeft']) await player.page.keyboard.down(held);
  await player.wait(seconds);
  for (const held of [key, 'ArrowLeft']) await player.page.keyboard.up(held);
}
