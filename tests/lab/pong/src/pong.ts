export type Input = { up: boolean; down: boolean };

class Ball {
  x = 0;
  y = 0;
  vx = 3;
  vy: number;

  constructor(vy: number) {
    this.vy = vy;
  }
}

export function createPong(seed: number, ballCount = 4) {
  const pong = {
    time: 0,
    balls: Array.from({ length: ballCount }, (_, index) => new Ball(((seed + index) % 7) - 2.5)),
    players: new Map([['left', { y: 0, score: 0 }]]),
    heat: new Float32Array(4),
    bounced: new Set<Ball>(),
    court: { height: 100, pong: undefined as unknown },
  };
  pong.court.pong = pong;
  return pong;
}

export type Pong = ReturnType<typeof createPong>;

export function movePaddle(pong: Pong, { up, down }: Input) {
  const left = pong.players.get('left');
  pong.time++;
  if (left) left.y = Math.max(-100, Math.min(100, left.y + 2 * (Number(up) - Number(down))));
}

export function moveBalls(pong: Pong) {
  for (let i = 0; i < pong.balls.length; i++) {
    const ball = pong.balls[i];
    ball.x += ball.vx;
    ball.y += ball.vy;
  }
}

export function bounceBalls(pong: Pong) {
  const left = pong.players.get('left');
  for (let i = 0; i < pong.balls.length; i++) {
    const ball = pong.balls[i];
    if (Math.abs(ball.y) > 90) ball.vy = -ball.vy;
    if (Math.abs(ball.x) < 150) continue;
    ball.vx = -ball.vx;
    pong.bounced.add(ball);
    pong.heat[i % 4] += 0.5;
    if (left && ball.x < 0) left.score += 1;
  }
}
