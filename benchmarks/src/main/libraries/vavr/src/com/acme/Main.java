package com.acme;

import io.vavr.API;
import io.vavr.Function2;
import io.vavr.Lazy;
import io.vavr.Predicates;
import io.vavr.collection.HashMap;
import io.vavr.collection.Stream;
import io.vavr.collection.Vector;
import io.vavr.concurrent.Future;
import io.vavr.control.Try;
import io.vavr.control.Validation;

public class Main {

    public static void main(String[] args) throws Exception {
System.out.println(Stream.from(2).filter(n -> Stream.range(2, n).forAll(d -> n % d != 0)).take(8).sliding(3).toList());
System.out.println(Vector.rangeClosed(1, 100).update(50, -1).groupBy(n -> n % 3).mapValues(Vector::sum));
System.out.println(HashMap.of("a", 1, "b", 2).merge(HashMap.of("b", 5), Integer::sum));
System.out.println(Try.of(() -> Integer.parseInt("x")).recover(NumberFormatException.class, -1));
System.out.println(Validation.combine(Validation.<String, Integer>invalid("no age"), Validation.<String, Integer>invalid("no name")).ap(Integer::sum));
Function2<Integer, Integer, Integer> add = Integer::sum;
System.out.println(add.memoized().curried().apply(1).apply(2) + " " + Future.of(() -> 6 * 7).map(n -> n + 1).get());
String kind = API.Match((Object) 2.5).of(API.Case(API.$(Predicates.instanceOf(Double.class)), "real"), API.Case(API.$(), "other"));
System.out.println(kind + " " + Lazy.val(() -> "proxied", CharSequence.class).length());
    }
}
