// A paddle that keeps a ball in the air. It knows nothing of the lab.

export type Input = { left: boolean; right: boolean };

export interface Court {
  ball: { x: number; y: number; vx: number; vy: number };
  paddle: { x: number; y: number };
  returns: number;
  misses: number;
}

export const WIDTH = 320;
export const HEIGHT = 240;
export const PADDLE_REACH = 30;

export function createCourt(seed: number): Court {
  return {
    ball: { x: WIDTH / 2, y: 40, vx: (seed % 7) / 4 - 0.5, vy: 0 },
    paddle: { x: WIDTH / 2, y: HEIGHT - 20 },
    returns: 0,
    misses: 0,
  };
}

export function updateCourt(court: Court, input: Input): void {
  const { ball, paddle } = court;
  paddle.x = Math.max(0, Math.min(WIDTH, paddle.x + 4 * (Number(input.right) - Number(input.left))));
  ball.vy += 0.1;
  if (ball.x + ball.vx < 0 || ball.x + ball.vx > WIDTH) ball.vx = -ball.vx;
  ball.x += ball.vx;
  ball.y += ball.vy;
  if (ball.y < paddle.y) return;
  if (Math.abs(ball.x - paddle.x) <= PADDLE_REACH) {
    Object.assign(ball, { y: paddle.y, vx: (ball.x - paddle.x) / 10, vy: -6 });
    court.returns++;
  } else {
    Object.assign(ball, { y: 40, vy: 0 });
    court.misses++;
  }
}
