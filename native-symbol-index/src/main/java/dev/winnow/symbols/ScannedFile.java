package dev.winnow.symbols;

import java.util.List;

/** What one file holds. Files of equal content may share one {@code mentions} and one {@code macros}. */
record ScannedFile(Source source, Mentions mentions, List<Macro> macros) {}
