package com.acme;

import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
import org.junit.platform.engine.discovery.*;
import org.junit.platform.launcher.core.*;
import org.junit.platform.launcher.listeners.*;

public class Main {
    static class SumTest {
        @BeforeEach
        void prepare() {
            System.out.println("before");
        }

        @Test
        void fails() {
            Assertions.assertEquals(1, 2);
        }

        static List<Integer> adds() {
            return List.of(1, 2);
        }

        @ParameterizedTest
        @MethodSource
        void adds(int n) {
            System.out.println(n + n);
        }

        @Nested
        class Inner {
            @ParameterizedTest
            @CsvSource("a, 3")
            void converts(String text, long n) {
                System.out.println(text + n);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(SumTest.class))
                                .build(),
                        listener);
        System.out.println(listener.getSummary().getTestsSucceededCount() + " of "
                + listener.getSummary().getTestsStartedCount());
    }
}
