package dev.winnow.cull.reflect.guess;

import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.trace.ClassesByName;
import dev.winnow.cull.reflect.trace.ConstantUses;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.LocalFacts;
import dev.winnow.cull.reflect.trace.NamePattern;
import dev.winnow.cull.reflect.trace.Site;
import dev.winnow.cull.reflect.trace.Step;
import dev.winnow.cull.reflect.trace.Tracer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@link Guess#SCANNED}: containers and test runners find classes that nothing names, by listing class files. */
public final class ScanGuess {
    private final LiveProgram program;
    private final ClassesByName classes;
    private final NameGuess names;
    private final Markings markings;
    private final OpenSites open;
    final @Nullable ClassInfo mainClass;
    private final Feed<Site> listings;
    private final Feed<Site> scans;
    private final Feed<String> roots;
    final Feed<ClassInfo> found;
    private boolean hasScanner;

    ScanGuess(
            LiveProgram program,
            ClassesByName classes,
            NameGuess names,
            Markings markings,
            OpenSites open,
            @Nullable ClassInfo mainClass) {
        this.program = program;
        this.classes = classes;
        this.names = names;
        this.markings = markings;
        this.open = open;
        this.mainClass = mainClass;
        this.listings = Feed.ofDistinct(program.agenda);
        this.scans = Feed.ofDistinct(program.agenda);
        this.found = new Feed<>(program.agenda);
        this.roots = new Feed<>(program.agenda);
        // A scanner lists files, picks out the class files, and loads classes by names that are not known.
        listings.onFirst(listing -> names.loads()
                .onFirst(load -> program.strings.subscribe(string -> {
                    if (string.user().kind() == Mark.Kind.LIVE && ConstantUses.picksClassFiles(string)) {
                        scan(Site.without(string.user(), string.offset(), "a scan of the class path"));
                    }
                })));
        scans.onFirst(site -> roots.subscribe(root -> findUnder(root, Guess.SCANNED.at(site))));
    }

    /** The site lists the files of a folder or an archive. */
    public void list(Site site) {
        listings.add(site);
    }

    /** The name of a class's package may be where a scan starts. */
    public void askForPackage(Site site, Tracer tracer) {
        Step call = site.step();
        if (call != null
                && !ConstantUses.isCompared(new LiveProgram.Loaded<>(site.user(), site.offset(), call))
                && LocalFacts.isHandedOn(call)) {
            scans.onFirst(scan -> tracer.values(call).subscribe(name -> {
                if (NamePattern.isExact(name.pattern())) {
                    roots.add(name.pattern().replace('.', '/'));
                }
            }));
        }
    }

    private void scan(Site site) {
        if (!open.admit(site, OpenSites.CLASS, Guess.SCANNED) || hasScanner) {
            return;
        }
        hasScanner = true;
        scans.add(site);
        names.packages().subscribe(roots::add);
        if (mainClass != null) {
            roots.add(LiveProgram.packageOf(mainClass.name()));
        }
        Reason reason = Guess.SCANNED.at(site);
        for (ClassInfo type : annotatedClasses()) {
            markings.whenSought(type.data().attributes(), () -> find(type, reason));
        }
    }

    /** Code that is not read may scan for its own annotations, and under a package that its caller names. */
    void scanFromOutside(Site site) {
        scans.add(site);
        Reason reason = Guess.SCANNED.at(site);
        for (ClassInfo type : annotatedClasses()) {
            boolean isMarked = markings.isMarkedForOutside(type.data().attributes());
            for (Attributes member : type.data().members()) {
                isMarked = isMarked || markings.isMarkedForOutside(member);
            }
            if (isMarked) {
                find(type, reason);
            }
        }
    }

    void addRoot(String internalName) {
        roots.add(internalName);
    }

    /** The name of a class that a scan finds is as good as spelled. */
    private void find(ClassInfo type, Reason reason) {
        program.marker.initialize(type, reason);
        names.add(type);
        found.add(type);
    }

    private List<ClassInfo> annotatedClasses() {
        List<ClassInfo> annotated = new ArrayList<>();
        for (ClassInfo type : program.graph.inputClasses()) {
            if (type.data().spells("RuntimeVisible")) {
                annotated.add(type);
            }
        }
        return annotated;
    }

    private void findUnder(String root, Reason reason) {

        for (ClassInfo type : classes.under(root)) {
            find(type, reason);
        }
    }
}
