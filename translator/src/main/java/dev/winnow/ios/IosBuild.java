package dev.winnow.ios;

import dev.winnow.build.Language;
import dev.winnow.cull.Analysis;
import dev.winnow.cull.Program;
import dev.winnow.cull.Target;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.output.Destination;
import dev.winnow.cull.output.OutputFile;
import dev.winnow.cull.output.OutputFolder;
import dev.winnow.symbols.NativeIndex;
import dev.winnow.translate.Options;
import dev.winnow.translate.Translation;
import dev.winnow.translate.abi.NativeSurface;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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
    private static final String OWN_FLAGS = String.join(" ", Language.OBJECTIVE_C.flags());

    private final IosCall call;
    private final Path sourceFolder;
    private final Path projectFolder;
    private final Inputs inputs;
    private final Settings settings;
    private final AppFiles files;

    /** Reads the inputs and the settings. */
    public IosBuild(IosCall call) {
        this.call = call;
        Path dist = call.output().resolve("dist");
        sourceFolder = EntryNames.resolve(dist, call.app().sourceFolder());
        projectFolder = EntryNames.resolve(dist, call.app().projectFolder());
        Destination.checkApart(sourceFolder, call.inputs());
        inputs = Inputs.read(call.inputs(), AppFiles::isData);
        settings = new Settings(inputs.resources());
        files = new AppFiles(settings.appResources());
    }

    public Settings settings() {
        return settings;
    }

    public Analysis analyse() {
        Program.Builder program = Program.builder().target(Target.IOS).keepEverything(!call.cull() || !settings.cull());
        call.inputs().forEach(program::input);
        files.nativeSources().forEach(program::nativePath);
        settings.rules().forEach(program::rules);
        List<Resource> data = new ArrayList<>();
        for (Resource resource : settings.appResources()) {
            // Native sources are indexed as such, and an app has no module descriptors.
            if (!NativeIndex.isSource(resource.name()) && !resource.name().endsWith(".class")) {
                data.add(resource);
            }
        }
        return Analysis.hosted(program.build(), new CodenameOneHost(inputs.withResources(data), call.keepUnitTests()));
    }

    public Options options() {
        return Options.defaults().withCastChecks(settings.castChecks()).withSourceEnding(".m");
    }

    /**
     * Replaces files one by one, since the folder also holds the plugin's, and the project last, so that it never
     * names a file that is not there yet.
     *
     * @return warnings about the inputs' files
     */
    public List<String> write(Translation translation) {
        App app = call.app();
        Map<String, byte[]> own = new TreeMap<>(translation.files());
        own.put(app.infoPlist(), utf8(InfoPlist.of(app)));
        own.put(app.prefixHeader(), utf8(prefixHeader()));
        AssetCatalog.files().forEach((name, text) -> own.put(name, utf8(text)));
        files.giveWayTo(own.keySet());
        Map<String, Path> copies = files.sourcesByName();
        OutputFolder.update(sourceFolder, own, copies);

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
        OutputFile.writeIfChanged(
                projectFolder.resolve("project.xcworkspace/contents.xcworkspacedata"),
                utf8(XcodeProject.workspace(app)));
        OutputFile.writeIfChanged(
                projectFolder.resolve("project.pbxproj"), utf8(XcodeProject.of(app, entries, compilerFlags)));
        return files.warnings();
    }

    public Path projectFolder() {
        return projectFolder;
    }

    private static String prefixHeader() {
        StringBuilder header = new StringBuilder("""
                #import <Availability.h>

                #ifdef __OBJC__
                #import <UIKit/UIKit.h>
                #import <Foundation/Foundation.h>
                #endif

                #include "cn1_globals.h"
                #include "cn1_class_method_index.h"
                """);
        for (String name : NativeSurface.PREFIX_CLASSES) {
            header.append("#include \"java_lang_").append(name).append(".h\"\n");
        }
        return header.toString();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
