package dev.casewright.wordplay.moves;

import dev.casewright.wordplay.words.WordGraph;
import java.util.Map;
import java.util.WeakHashMap;

/** What the search derives from a word graph. All generators share it for as long as the graph is in use. */
record WordIndex(Links links, Anagrams anagrams) {
    private static final Map<WordGraph, WordIndex> DERIVED = new WeakHashMap<>();

    static synchronized WordIndex of(WordGraph graph) {
        return DERIVED.computeIfAbsent(graph, WordIndex::derive);
    }

    private static WordIndex derive(WordGraph graph) {
        Links links = new Links(graph);
        return new WordIndex(links, new Anagrams(links, graph.size()));
    }
}
