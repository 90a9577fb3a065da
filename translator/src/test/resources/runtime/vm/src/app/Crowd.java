package app;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

// Eight threads allocate, lock and throw for so many milliseconds. Money and the contents of objects must stay whole.
class Crowd {
    static class Refused extends Exception {
        final int[] details;

        Refused(int amount) {
            super("refused " + amount);
            details = new int[] {amount};
        }
    }

    static class Account {
        long balance = 1000;
        final Map<Integer, String> notes = new HashMap<>();
        List<long[]> history = new ArrayList<>();

        synchronized void withdraw(int amount) throws Refused {
            if (amount > balance || amount % 7 == 0) {
                throw new Refused(amount);
            }
            balance -= amount;
        }

        void deposit(int amount) {
            synchronized (this) {
                balance += amount;
                String old = notes.put(amount, "paid " + amount);
                check(old == null || old.equals("paid " + amount));
                long[] entry = new long[amount == 1 ? 5000 : 1 + amount % 50];
                entry[entry.length - 1] = entry.length;
                history.add(entry);
                if (history.size() == 500) {
                    for (long[] past : history) {
                        check(past[past.length - 1] == past.length);
                    }
                    history = new ArrayList<>();
                }
            }
        }
    }

    static volatile boolean stop;

    static void check(boolean whole) {
        if (!whole) {
            System.out.println("damaged");
        }
    }

    static void trade(Account[] accounts, long seed) {
        while (!stop) {
            seed = seed * 6364136223846793005L + 1442695040888963407L;
            int amount = (int) (seed >>> 40) % 300;
            try {
                accounts[(int) (seed >>> 58)].withdraw(amount);
                accounts[(int) (seed >>> 30 & 63)].deposit(amount);
                synchronized (accounts) {
                    check(accounts[amount % 70].notes != null);
                }
            } catch (Refused refused) {
                check(refused.details[0] == amount && refused.getMessage().equals("refused " + amount));
            } catch (ArrayIndexOutOfBoundsException beyond) {
                check(amount % 70 >= accounts.length);
            }
        }
    }

    static void run(int milliseconds) throws InterruptedException {
        Account[] accounts = new Account[64];
        for (int i = 0; i < accounts.length; i++) {
            accounts[i] = new Account();
        }
        Thread[] threads = new Thread[8];
        for (int i = 0; i < threads.length; i++) {
            long seed = i;
            threads[i] = Main.start(() -> trade(accounts, seed));
        }
        Thread.sleep(milliseconds);
        stop = true;
        for (Thread thread : threads) {
            thread.join();
        }
        long total = 0;
        for (Account account : accounts) {
            total += account.balance;
        }
        System.out.println("total " + total);
    }
}
