package programs;

import java.util.Hashtable;
import java.util.Vector;

/** Locks: two threads move money between shared accounts, and each keeps books in synchronized collections. */
final class Bank {
    private static final class Account {
        private long balance;

        synchronized void add(long amount) {
            balance += amount;
        }

        synchronized long balance() {
            return balance;
        }
    }

    private final Account[] accounts = new Account[4096];

    long run() throws InterruptedException {
        for (int i = 0; i < accounts.length; i++) {
            accounts[i] = new Account();
        }
        Thread teller = new Thread(() -> transfer(new Dice(11)));
        teller.start();
        transfer(new Dice(12));
        teller.join();
        long checksum = 0;
        for (Account account : accounts) {
            checksum = checksum * 31 + account.balance();
        }
        return checksum;
    }

    private void transfer(Dice dice) {
        Hashtable<Integer, Integer> fees = new Hashtable<>();
        for (int amount = 0; amount < 100; amount++) {
            fees.put(amount, amount / 10);
        }
        Vector<Account> journal = new Vector<>();
        for (int i = 0; i < 600_000; i++) {
            int from = dice.below(accounts.length);
            int to = dice.below(accounts.length);
            int amount = dice.below(100);
            synchronized (accounts[Math.min(from, to)]) {
                synchronized (accounts[Math.max(from, to)]) {
                    accounts[from].add(-amount - fees.get(amount));
                    accounts[to].add(amount);
                }
            }
            journal.addElement(accounts[to]);
            if (journal.size() == 100) {
                journal.removeAllElements();
            }
        }
    }
}
