package dev.casewright.wordplay.words;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A list with its name. The graph is fetched when it is first needed, and a fetch that failed is tried again. */
final class WordList {
    private final String name;
    private final Supplier<WordGraph> source;
    private volatile @Nullable WordGraph graph;

    WordList(String name, Supplier<WordGraph> source) {
        this.name = name;
        this.source = source;
    }

    static WordList of(String name, WordGraph graph) {
        return new WordList(name, () -> graph);
    }

    String name() {
        return name;
    }

    WordGraph graph() {
        WordGraph fetched = graph;
        return fetched != null ? fetched : fetch();
    }

    private synchronized WordGraph fetch() {
        WordGraph fetched = graph;
        if (fetched == null) {
            fetched = source.get();
            graph = fetched;
        }
        return fetched;
    }
}
