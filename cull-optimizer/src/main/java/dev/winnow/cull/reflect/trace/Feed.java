package dev.winnow.cull.reflect.trace;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A set that only grows. Each subscriber is given every element once, those that were there before it too, so a result
 * does not depend on whether a reflective call or its target was reached first.
 */
public class Feed<T> {
    private final Agenda agenda;
    private final List<T> elements = new ArrayList<>(2);
    private final List<Subscription<T>> subscriptions = new ArrayList<>(1);
    private final boolean mayRepeat;
    /** Most feeds are so small that a search of the list is quicker. */
    private @Nullable Set<T> index;

    private boolean scheduled;

    private static final class Subscription<T> {
        final Consumer<T> subscriber;
        int delivered;

        Subscription(Consumer<T> subscriber) {
            this.subscriber = subscriber;
        }
    }

    public Feed(Agenda agenda) {
        this(agenda, true);
    }

    private Feed(Agenda agenda, boolean mayRepeat) {
        this.agenda = agenda;
        this.mayRepeat = mayRepeat;
    }

    /** A feed of elements that are never added twice, which saves hashing them. */
    public static <T> Feed<T> ofDistinct(Agenda agenda) {
        return new Feed<>(agenda, false);
    }

    public void add(T element) {
        if (mayRepeat && index == null && elements.size() > 8) {
            index = new HashSet<>(elements);
        }
        if (!mayRepeat || (index == null ? !elements.contains(element) : index.add(element))) {
            elements.add(element);
            schedule();
        }
    }

    public final int size() {
        return elements.size();
    }

    public final void subscribe(Consumer<T> subscriber) {
        subscriptions.add(new Subscription<>(subscriber));
        schedule();
    }

    /** Gives the subscriber the first element only. */
    public final void onFirst(Consumer<T> subscriber) {
        subscribe(element -> {
            if (element == elements.get(0)) {
                subscriber.accept(element);
            }
        });
    }

    private void schedule() {
        if (!scheduled && !subscriptions.isEmpty() && !elements.isEmpty()) {
            scheduled = true;
            agenda.later(this::deliver);
        }
    }

    private void deliver() {
        scheduled = false;
        for (int i = 0; i < subscriptions.size(); i++) {
            Subscription<T> subscription = subscriptions.get(i);
            while (subscription.delivered < elements.size()) {
                subscription.subscriber.accept(elements.get(subscription.delivered++));
            }
        }
    }
}
