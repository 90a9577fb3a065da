package dev.winnow;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import dev.winnow.cull.Analysis;
import dev.winnow.cull.InputException;
import dev.winnow.cull.Winnow;
import dev.winnow.cull.testing.CullAssertions;
import dev.winnow.translate.Translator;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;

class ArchitectureTest {
    private static final JavaClasses WINNOW = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/testtools/"))
            .importPackages("dev.winnow");

    @Test
    void modulesDependOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("symbols")
                .definedBy("dev.winnow.symbols..")
                .layer("flame")
                .definedBy("dev.winnow.flame..")
                .layer("cull")
                .definedBy("dev.winnow.cull..")
                .layer("runtime")
                .definedBy("dev.winnow.runtime..")
                .layer("translator")
                .definedBy("dev.winnow.translate..", "dev.winnow.build..")
                .layer("ios")
                .definedBy("dev.winnow.ios..")
                .layer("cli")
                .definedBy("dev.winnow.cli..")
                .whereLayer("symbols")
                .mayNotAccessAnyLayer()
                .whereLayer("flame")
                .mayNotAccessAnyLayer()
                .whereLayer("cull")
                .mayOnlyAccessLayers("symbols")
                .whereLayer("runtime")
                .mayNotAccessAnyLayer()
                .whereLayer("translator")
                .mayOnlyAccessLayers("symbols", "cull", "runtime")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .check(WINNOW);
        noClasses()
                .that()
                .resideInAPackage("dev.winnow.symbols..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.objectweb.asm..")
                .check(WINNOW);
    }

    @Test
    void onlyTheGraphReadsClassFilesAtOffsets() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.winnow.cull.graph")
                .should()
                .accessTargetWhere(describe(
                        "gives an offset",
                        access -> access.getTargetOwner().isEquivalentTo(ClassReader.class)
                                && access.getName().matches("header|getItem")))
                .check(WINNOW);
    }

    /** Catching it would miss what the stages throw, which is its superclass. */
    @Test
    void onlyTheApiUsesItsException() {
        classes()
                .that()
                .belongToAnyOf(InputException.class)
                .should()
                .onlyHaveDependentClassesThat()
                .belongToAnyOf(
                        InputException.class, Winnow.class, Analysis.class, CullAssertions.class, Translator.class)
                .check(WINNOW);
    }

    @Test
    void staticFieldsAreFinal() {
        fields().that().areStatic().should().beFinal().check(WINNOW);
    }

    @Test
    void staticFieldsHoldNothingThatChanges() throws ReflectiveOperationException {
        List<String> mutable = new ArrayList<>();
        for (JavaClass owner : WINNOW) {
            for (JavaField field : owner.getFields()) {
                if (field.getModifiers().contains(JavaModifier.STATIC)) {
                    Field reflected = field.reflect();
                    reflected.setAccessible(true);
                    if (isMutable(reflected.get(null))) {
                        mutable.add(field.getFullName());
                    }
                }
            }
        }
        assertThat(mutable).isEmpty();
    }

    @Test
    void onlyTheCommandLinePrintsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.winnow.cli")
                // It runs in the recorded program's JVM, and has no caller of winnow's to report to.
                .and()
                .doNotHaveFullyQualifiedName("dev.winnow.cull.record.EventWriter")
                // The command line of the server's own jar.
                .and()
                .doNotHaveFullyQualifiedName("dev.winnow.server.ServeCommand")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .orShould()
                .accessField(java.io.FileDescriptor.class, "out")
                .orShould()
                .accessField(java.io.FileDescriptor.class, "err")
                .orShould()
                .callMethodWhere(describe(
                        "exits",
                        call -> call.getName().matches("exit|halt")
                                && call.getTargetOwner().getPackageName().equals("java.lang")))
                .check(WINNOW);
    }

    private static boolean isMutable(Object value) {
        String type = value == null ? "" : value.getClass().getName();
        if (value instanceof Collection<?> || value instanceof Map<?, ?>) {
            return !type.matches(
                    "java\\.util\\.(ImmutableCollections\\$|Collections\\$(Unmodifiable|Empty|Singleton)).*");
        }
        return value instanceof ThreadLocal<?>
                || value instanceof Appendable
                || type.startsWith("java.util.concurrent.atomic.");
    }
}
