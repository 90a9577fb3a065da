package programs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Comparators and ordered collections: sorts and groups a table of people. */
final class Sorting {
    private record Person(String name, int age, long income) {}

    long run() {
        Dice dice = new Dice(5);
        String[] names = dice.words(5000);
        List<Person> people = new ArrayList<>();
        int[] incomes = new int[100_000];
        for (int i = 0; i < incomes.length; i++) {
            incomes[i] = dice.below(200_000);
            people.add(new Person(names[dice.below(names.length)], dice.below(90), incomes[i]));
        }
        Collections.sort(people, (a, b) -> Long.compare(a.income(), b.income()));
        Collections.sort(people, (a, b) -> a.age() - b.age());
        Map<String, List<Person>> byName = new TreeMap<>();
        for (Person person : people) {
            List<Person> namesakes = byName.get(person.name());
            if (namesakes == null) {
                namesakes = new ArrayList<>();
                byName.put(person.name(), namesakes);
            }
            namesakes.add(person);
        }
        Arrays.sort(incomes);
        long checksum = incomes[incomes.length / 2];
        for (List<Person> namesakes : byName.values()) {
            checksum = checksum * 31 + namesakes.get(namesakes.size() / 2).income();
        }
        return checksum;
    }
}
