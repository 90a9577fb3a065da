package com.acme;

import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.WKBWriter;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.locationtech.jts.triangulate.DelaunayTriangulationBuilder;

public class Main {

    public static void main(String[] args) throws Exception {
WKTReader reader = new WKTReader();
Geometry field = reader.read("POLYGON ((0 0, 10 0, 10 10, 0 10, 0 0), (2 2, 4 2, 4 4, 2 2))");
Geometry road = reader.read("LINESTRING (-2 3, 5 5, 12 4)").buffer(0.75);
System.out.println(DouglasPeuckerSimplifier.simplify(field.difference(road), 0.1));
System.out.println(field.relate(road) + " " + field.intersection(road).getArea() + " " + road.convexHull().getCentroid());
DelaunayTriangulationBuilder mesh = new DelaunayTriangulationBuilder();
mesh.setSites(field);
System.out.println(mesh.getTriangles(field.getFactory()).getNumGeometries() + " " + WKBWriter.toHex(new WKBWriter().write(field.getCentroid())));
System.out.println(new IsValidOp(reader.read("POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))")).getValidationError());
    }
}
