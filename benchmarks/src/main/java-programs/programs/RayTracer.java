package programs;

import java.util.ArrayList;
import java.util.List;

/** Small immutable objects and floating point: renders reflecting spheres above a floor. */
final class RayTracer {
    private record Vector(double x, double y, double z) {
        Vector plus(Vector v) {
            return new Vector(x + v.x, y + v.y, z + v.z);
        }

        Vector minus(Vector v) {
            return new Vector(x - v.x, y - v.y, z - v.z);
        }

        Vector times(double k) {
            return new Vector(x * k, y * k, z * k);
        }

        double dot(Vector v) {
            return x * v.x + y * v.y + z * v.z;
        }

        Vector unit() {
            return times(1 / Math.sqrt(dot(this)));
        }
    }

    private interface Shape {
        /** Negative for a miss. */
        double distance(Vector origin, Vector direction);

        Vector normal(Vector point);
    }

    private record Sphere(Vector centre, double radius) implements Shape {
        public double distance(Vector origin, Vector direction) {
            Vector toCentre = centre.minus(origin);
            double along = toCentre.dot(direction);
            double inside = radius * radius - toCentre.dot(toCentre) + along * along;
            return inside < 0 ? -1 : along - Math.sqrt(inside);
        }

        public Vector normal(Vector point) {
            return point.minus(centre).unit();
        }
    }

    private record Floor(double height) implements Shape {
        public double distance(Vector origin, Vector direction) {
            return direction.y() < 0 ? (height - origin.y()) / direction.y() : -1;
        }

        public Vector normal(Vector point) {
            return new Vector(0, 1, 0);
        }
    }

    private static final int SIDE = 700;

    private final List<Shape> shapes = new ArrayList<>();
    private final Vector light = new Vector(1, 2, -1).unit();

    long run() {
        shapes.add(new Floor(-2));
        for (int i = 0; i < 12; i++) {
            shapes.add(new Sphere(new Vector(i % 4 * 2 - 3, i / 4 * 1.5 - 1, 6 + i % 3), 0.8));
        }
        long checksum = 0;
        Vector eye = new Vector(0, 0, 0);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                Vector direction = new Vector(x - SIDE / 2, SIDE / 2 - y, SIDE * 0.8).unit();
                checksum = checksum * 31 + (int) (255 * brightness(eye, direction, 3));
            }
        }
        return checksum;
    }

    private double brightness(Vector origin, Vector direction, int bounces) {
        Shape nearest = null;
        double least = Double.MAX_VALUE;
        for (Shape shape : shapes) {
            double distance = shape.distance(origin, direction);
            if (distance > 1e-6 && distance < least) {
                least = distance;
                nearest = shape;
            }
        }
        if (nearest == null) {
            return 0.2;
        }
        Vector point = origin.plus(direction.times(least));
        Vector normal = nearest.normal(point);
        double lit = Math.max(0, normal.dot(light));
        Vector reflected = direction.minus(normal.times(2 * direction.dot(normal)));
        return bounces == 0 ? lit : 0.6 * lit + 0.4 * brightness(point, reflected, bounces - 1);
    }
}
