package sun.nio.fs;

import java.io.IOException;
import java.nio.file.ProviderMismatchException;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.UserPrincipal;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.attribute.UserPrincipalNotFoundException;
import java.util.Objects;
import jdk.internal.misc.Accounts;

/** A user, or as its subclass a group. The name is looked up only if it is asked for. */
class Owner implements UserPrincipal {
    private final int id;

    Owner(int id) {
        this.id = id;
    }

    static int idOf(UserPrincipal principal) {
        if (Objects.requireNonNull(principal) instanceof Owner owner) {
            return owner.id;
        }
        throw new ProviderMismatchException();
    }

    @Override
    public String getName() {
        String name = Accounts.nameOf(id, this instanceof Group);
        return name != null ? name : Integer.toString(id);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Owner owner && owner.id == id && owner.getClass() == getClass();
    }

    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public String toString() {
        return getName();
    }

    static final class Group extends Owner implements GroupPrincipal {
        Group(int id) {
            super(id);
        }
    }

    static final class Lookup extends UserPrincipalLookupService {
        @Override
        public UserPrincipal lookupPrincipalByName(String name) throws IOException {
            return new Owner(find(name, false));
        }

        @Override
        public GroupPrincipal lookupPrincipalByGroupName(String name) throws IOException {
            return new Group(find(name, true));
        }

        /** A number that is nobody's name is an id. */
        private static int find(String name, boolean isGroup) throws IOException {
            long id = name.indexOf(0) < 0 ? Accounts.idOf(name, isGroup) : -1;
            try {
                return id >= 0 ? (int) id : Integer.parseInt(name);
            } catch (NumberFormatException e) {
                throw new UserPrincipalNotFoundException(name);
            }
        }
    }
}
