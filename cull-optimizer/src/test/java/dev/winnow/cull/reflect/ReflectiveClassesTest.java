package dev.winnow.cull.reflect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.trie.ClassNameTrie;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReflectiveClassesTest {
    @Test
    void theGeneratedTableTellsNamesFromPrefixes() {
        assertThat(Stream.of("java/lang/Class", "java/lang/ClassLoader", "java/util/EnumSet", "java/io/ObjectOutput")
                        .map(name -> ClassNameTrie.match(ReflectiveClasses.TRIE, name)))
                .containsExactly(
                        ReflectiveClasses.CLASS,
                        ClassNameTrie.NO_MATCH,
                        ReflectiveClasses.ENUM_USER,
                        ReflectiveClasses.SERIALIZER);
    }
}
