package dev.winnow;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The rules that hold for every module. They stand here because this one depends on all the others. */
class WholeProjectTest {
    private static final JavaClasses WINNOW = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.winnow");

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.winnow.(**)").should().beFreeOfCycles().check(WINNOW);
    }

    @Test
    void noTwoClassesShareAName() {
        Map<String, List<String>> byName = WINNOW.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(groupingBy(JavaClass::getSimpleName, mapping(JavaClass::getName, toList())));

        assertThat(byName).containsKeys("Winnow", "Translator", "Main", "Benchmarks");
        assertThat(byName.values()).filteredOn(names -> names.size() > 1).isEmpty();
    }
}
