package programs;

/** Floating point in fields: bodies under gravity. */
final class NBody {
    private static final class Body {
        double x;
        double y;
        double z;
        double speedX;
        double speedY;
        double speedZ;
        double mass;
    }

    private static final double STEP = 0.001;

    long run() {
        Dice dice = new Dice(7);
        Body[] bodies = new Body[24];
        for (int i = 0; i < bodies.length; i++) {
            bodies[i] = new Body();
            bodies[i].x = dice.below(1000) / 10.0;
            bodies[i].y = dice.below(1000) / 10.0;
            bodies[i].z = dice.below(1000) / 10.0;
            bodies[i].mass = 1 + dice.below(100);
        }
        for (int step = 0; step < 50_000; step++) {
            advance(bodies);
        }
        return Double.doubleToLongBits(bodies[0].x + bodies[7].speedY);
    }

    private static void advance(Body[] bodies) {
        for (int i = 0; i < bodies.length; i++) {
            Body a = bodies[i];
            for (int j = i + 1; j < bodies.length; j++) {
                Body b = bodies[j];
                double x = a.x - b.x;
                double y = a.y - b.y;
                double z = a.z - b.z;
                double square = x * x + y * y + z * z + 0.01;
                double pull = STEP / (square * Math.sqrt(square));
                a.speedX -= x * b.mass * pull;
                a.speedY -= y * b.mass * pull;
                a.speedZ -= z * b.mass * pull;
                b.speedX += x * a.mass * pull;
                b.speedY += y * a.mass * pull;
                b.speedZ += z * a.mass * pull;
            }
        }
        for (Body body : bodies) {
            body.x += STEP * body.speedX;
            body.y += STEP * body.speedY;
            body.z += STEP * body.speedZ;
        }
    }
}
