package dev.winnow.ios;

import dev.winnow.build.Language;
import dev.winnow.cull.Analysis;
import dev.winnow.cull.abi.Offers;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.output.Destination;
import dev.winnow.cull.output.OutputFolder;
import dev.winnow.symbols.NativeIndex;
import dev.winnow.translate.Options;
import dev.winnow.translate.Translation;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * One run for the build plugin, in steps: read, {@link #analyse}, translate with {@link #options}, and {@link #write}.
 * Nothing is written before the last, so bad input leaves an earlier output whole.
 */
public final class IosBuild {
    /** What winnow's own files need. The project's settings stay as the port and libraries know them. */
    private static final String OWN_FLAGS =
            String.join(" ", Language.OBJECTIVE_C.flags()) + " " + Language.NO_LINK_TIME_OPTIMIZATION;

    private final IosCall call;
    private final Path dist;
    private final Settings settings;
    private final Inputs inputs;
    private final AppFiles files;
    private final PrivacyManifest privacyManifest;
    private boolean nativesMeasureDisks;

    /** Reads the settings and the inputs. */
    public IosBuild(IosCall call) {
        this.call = call;
        dist = call.output().resolve("dist");
        settings = new Settings(call.output());
        Destination.checkApart(EntryNames.resolve(dist, call.app().sourceFolder()), call.inputs());
        Destination.checkApart(projectFolder(), call.inputs());
        Inputs all = Inputs.read(call.inputs(), AppFiles::isData);
        files = new AppFiles(all.resources());
        inputs = withoutCodeAmongResources(all);
        privacyManifest = PrivacyManifest.of(files.privacyManifests());
    }

    /** Native sources are indexed as such, and an app has no module descriptors. */
    private static Inputs withoutCodeAmongResources(Inputs all) {
        List<Resource> data = new ArrayList<>();
        for (Resource resource : all.resources()) {
            if (!NativeIndex.isSource(resource.name()) && !resource.name().endsWith(".class")) {
                data.add(resource);
            }
        }
        return all.withResources(data);
    }

    public Settings settings() {
        return settings;
    }

    public Analysis analyse() {
        Analysis analysis = new CodenameOneHost(inputs, Set.of(), call.keepUnitTests())
                .analyse(files.nativeSources(), settings, List.of(), call.cull());
        nativesMeasureDisks = PrivacyManifest.DISK_NAMES.stream().anyMatch(analysis.natives()::contains);
        Path report = settings.report();
        if (report != null) {
            Destination.checkApart(report, List.of(settings.file()));
            Destination.checkApart(report, analysis.sources());
        }
        analysis.requireClasses(IosBuild::isKotlinsUseOfOthers);
        return analysis;
    }

    /** Kotlin's libraries serve Android too, and beside each path that an app takes lie others that use its classes. */
    private static boolean isKotlinsUseOfOthers(String missing, String user) {
        return isKotlins(user) && !isKotlins(missing);
    }

    private static boolean isKotlins(String className) {
        return className.startsWith("kotlin/") || className.startsWith("kotlinx/");
    }

    public Options options() {
        Map<Path, String> bundled = new HashMap<>();
        files.sourcesByName().forEach((name, source) -> {
            if (FileKind.of(name).phases.contains(FileKind.Phase.RESOURCES)) {
                bundled.put(source, name);
            }
        });
        return Options.defaults()
                .withCastChecks(settings.castChecks())
                .withDebug(settings.debug())
                .withSourceEnding(".m")
                .withBundledFiles(bundled);
    }

    /**
     * Writes sources and project as one output, so that neither a failure nor another run can mix them. The project
     * goes in last, and so never names a file that is not there yet.
     *
     * @return warnings about the inputs' files
     */
    public List<String> write(Translation translation) {
        App app = call.app();
        Map<String, byte[]> own = ownSources(translation);
        files.giveWayTo(own.keySet());
        Map<String, Path> copies = files.sourcesByName();
        Set<String> entries = new TreeSet<>();
        for (Set<String> names : List.of(own.keySet(), copies.keySet())) {
            for (String name : names) {
                entries.add(name.contains("/") ? name.substring(0, name.indexOf('/')) : name);
            }
        }
        Map<String, String> compilerFlags = new HashMap<>();
        for (String name : translation.files().keySet()) {
            compilerFlags.put(name, OWN_FLAGS);
        }
        Map<String, byte[]> written = inSourceFolder(own);
        written.put(app.projectFolder() + "/" + SavedInputs.FILE, SavedInputs.jar(call, inputs, copies));
        written.put(
                app.projectFolder() + "/project.xcworkspace/contents.xcworkspacedata",
                utf8(XcodeProject.workspace(app)));
        written.put(app.projectFolder() + "/project.pbxproj", utf8(XcodeProject.of(app, entries, compilerFlags)));
        OutputFolder.update(dist, written, inSourceFolder(copies));
        return files.warnings();
    }

    /** Lines for the build's log, on each file whose next change the plugin would miss. */
    public List<String> reminders() {
        List<String> lines = new ArrayList<>();
        for (Path file : call.app().byPlugin() ? settings.unwatchedFiles() : List.<Path>of()) {
            lines.add("A change to " + file + " takes effect only after mvn clean; in ios/src it would at once");
        }
        return lines;
    }

    public Path projectFolder() {
        return EntryNames.resolve(dist, call.app().projectFolder());
    }

    private Map<String, byte[]> ownSources(Translation translation) {
        App app = call.app();
        Map<String, byte[]> own = new TreeMap<>(translation.files());
        own.put(app.infoPlist(), utf8(InfoPlist.of(app)));
        own.put(app.prefixHeader(), utf8(prefixHeader()));
        own.put(
                PrivacyManifest.FILE,
                utf8(privacyManifest.text(nativesMeasureDisks || own.containsKey("winnow_file.m"))));
        AssetCatalog.files().forEach((name, text) -> own.put(name, utf8(text)));
        return own;
    }

    private <T> Map<String, T> inSourceFolder(Map<String, T> byName) {
        Map<String, T> byPath = new LinkedHashMap<>();
        for (Map.Entry<String, T> file : byName.entrySet()) {
            byPath.put(call.app().sourceFolder() + "/" + file.getKey(), file.getValue());
        }
        return byPath;
    }

    private static String prefixHeader() {
        StringBuilder header = new StringBuilder("""
                #ifndef __ASSEMBLER__
                #import <Availability.h>

                #ifdef __OBJC__
                #import <UIKit/UIKit.h>
                #import <Foundation/Foundation.h>
                #endif

                #include "cn1_globals.h"
                #include "cn1_class_method_index.h"
                """);
        for (String name : Offers.PREFIX_CLASSES) {
            header.append("#include \"java_lang_").append(name).append(".h\"\n");
        }
        return header.append("#endif\n").toString();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
