package sun.nio.fs;

import java.io.IOException;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.UserPrincipal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.internal.misc.Descriptors;
import jdk.internal.misc.FileCalls;
import jdk.internal.misc.FileStatus;

/** The views "basic", "posix" and "unix". Each has the attributes of the one before it, and some more. */
final class PathAttributeView extends AbstractBasicFileAttributeView implements PosixFileAttributeView {
    private final UnixPath path;
    private final String name;
    private final boolean followsLink;

    PathAttributeView(UnixPath path, String name, boolean followsLink) {
        this.path = path;
        this.name = name;
        this.followsLink = followsLink;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public PathAttributes readAttributes() throws IOException {
        return PathAttributes.of(path, followsLink);
    }

    /** No system call sets the time of creation. */
    @Override
    public void setTimes(FileTime modified, FileTime accessed, FileTime created) throws IOException {
        if (modified != null || accessed != null) {
            int result = FileCalls.setTimes(
                    path.getByteArrayForSysCalls(),
                    followsLink,
                    secondsOf(accessed),
                    nanosOf(accessed),
                    secondsOf(modified),
                    nanosOf(modified));
            PathFailures.checked(result, path);
        }
    }

    private static long secondsOf(FileTime time) {
        return time == null ? 0 : time.toInstant().getEpochSecond();
    }

    private static int nanosOf(FileTime time) {
        return time == null ? FileCalls.UNCHANGED : time.toInstant().getNano();
    }

    @Override
    public void setPermissions(Set<PosixFilePermission> permissions) throws IOException {
        setMode(PathAttributes.bitsOf(permissions));
    }

    private void setMode(int mode) throws IOException {
        if (followsLink) {
            PathFailures.checked(FileCalls.setPermissions(path.getByteArrayForSysCalls(), mode), path);
            return;
        }
        // Linux cannot change a link's own permissions, and only opening refuses a link without a race.
        int descriptor = FileCalls.open(path.getByteArrayForSysCalls(), FileCalls.READ | FileCalls.NO_LINK, 0);
        int result = FileCalls.setPermissions(PathFailures.checked(descriptor, path), mode);
        Descriptors.close(descriptor);
        PathFailures.checked(result, path);
    }

    @Override
    public UserPrincipal getOwner() throws IOException {
        return readAttributes().owner();
    }

    @Override
    public void setOwner(UserPrincipal user) throws IOException {
        if (user instanceof Owner.Group) {
            throw new IOException("'owner' parameter can't be a group");
        }
        setOwners(Owner.idOf(user), FileCalls.UNCHANGED);
    }

    @Override
    public void setGroup(GroupPrincipal group) throws IOException {
        setOwners(FileCalls.UNCHANGED, Owner.idOf(group));
    }

    private void setOwners(int user, int group) throws IOException {
        PathFailures.checked(FileCalls.setOwners(path.getByteArrayForSysCalls(), followsLink, user, group), path);
    }

    private Set<String> names() {
        Set<String> names = new HashSet<>(basicAttributeNames);
        if (!name.equals("basic")) {
            names.addAll(List.of("permissions", "owner", "group"));
        }
        if (name.equals("unix")) {
            names.addAll(List.of("mode", "ino", "dev", "rdev", "nlink", "uid", "gid", "ctime"));
        }
        return names;
    }

    @Override
    public void setAttribute(String attribute, Object value) throws IOException {
        switch (names().contains(attribute) ? attribute : "") {
            case "permissions" -> setMode(PathAttributes.bitsOf((Set<?>) value));
            case "owner" -> setOwner((UserPrincipal) value);
            case "group" -> setGroup((GroupPrincipal) value);
            case "mode" -> setMode((Integer) value);
            case "uid" -> setOwners((Integer) value, FileCalls.UNCHANGED);
            case "gid" -> setOwners(FileCalls.UNCHANGED, (Integer) value);
            default -> super.setAttribute(attribute, value);
        }
    }

    @Override
    public Map<String, Object> readAttributes(String[] wanted) throws IOException {
        Set<String> names = names();
        AttributesBuilder found = AttributesBuilder.create(names, wanted);
        PathAttributes attributes = readAttributes();
        addRequestedBasicAttributes(attributes, found);
        for (String attribute : names) {
            if (!basicAttributeNames.contains(attribute) && found.match(attribute)) {
                found.add(attribute, valueOf(attribute, attributes));
            }
        }
        return found.unmodifiableMap();
    }

    private static Object valueOf(String attribute, PathAttributes attributes) {
        FileStatus status = attributes.status;
        return switch (attribute) {
            case "permissions" -> attributes.permissions();
            case "owner" -> attributes.owner();
            case "group" -> attributes.group();
            case "mode" -> (int) status.get(FileStatus.MODE);
            case "ino" -> status.get(FileStatus.NODE);
            case "dev" -> status.get(FileStatus.DEVICE);
            case "rdev" -> status.get(FileStatus.SPECIAL_DEVICE);
            case "nlink" -> (int) status.get(FileStatus.LINKS);
            case "uid" -> (int) status.get(FileStatus.USER);
            case "gid" -> (int) status.get(FileStatus.GROUP);
            default -> attributes.time(FileStatus.CHANGED);
        };
    }
}
