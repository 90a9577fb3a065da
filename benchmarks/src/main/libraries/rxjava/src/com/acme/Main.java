package com.acme;

import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.core.Observable;
import io.reactivex.rxjava3.core.Single;
import io.reactivex.rxjava3.schedulers.Schedulers;
import io.reactivex.rxjava3.schedulers.TestScheduler;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

public class Main {

    public static void main(String[] args) throws Exception {
System.out.println(Flowable.range(1, 1000).parallel(3).runOn(Schedulers.computation()).map(n -> (long) n * n).sequential().reduce(Long::sum).blockingGet());
System.out.println(Observable.just("ant", "bee", "asp", "bat").groupBy(word -> word.charAt(0)).flatMapSingle(Observable::toList).toList().blockingGet());
TestScheduler clock = new TestScheduler();
Observable.interval(1, TimeUnit.SECONDS, clock).buffer(3).take(2).subscribe(System.out::println);
clock.advanceTimeBy(10, TimeUnit.SECONDS);
System.out.println(Single.never().timeout(20, TimeUnit.MILLISECONDS).onErrorReturn(Throwable::getMessage).subscribeOn(Schedulers.io()).blockingGet());
AtomicLong tries = new AtomicLong();
System.out.println(Single.fromCallable(() -> 6 / (tries.incrementAndGet() / 3)).retry(5).blockingGet());
    }
}
