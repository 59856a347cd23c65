package dev.casewright.wordplay.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class WordGraphTest {
    @Provide
    Arbitrary<Set<String>> lists() {
        return Arbitraries.strings()
                .withChars("ABZ")
                .ofMinLength(2)
                .ofMaxLength(15)
                .set()
                .ofMaxSize(25);
    }

    @Property(tries = 60)
    void hasJustThePathsOfItsWordsAndNoNodeTwice(@ForAll("lists") Set<String> words) {
        Set<String> expected = new TreeSet<>();
        for (String word : words) {
            for (int split = 1; split <= word.length(); split++) {
                String head =
                        new StringBuilder(word.substring(0, split)).reverse().toString();
                expected.add(split == word.length() ? head : head + "@" + word.substring(split));
            }
        }
        WordGraph graph = WordGraph.of(words);

        assertThat(paths(graph, graph.root())).isEqualTo(List.copyOf(expected));
        assertThat(graph.words()).isEqualTo(List.copyOf(new TreeSet<>(words)));
        assertThat(graph.size()).isEqualTo(words.size());
        List<List<String>> futures = new ArrayList<>();
        for (int i = 1; i < graph.arcs().length; i++) {
            if (i == 1 || (graph.arcs()[i - 1] & WordGraph.LAST) != 0) {
                futures.add(paths(graph, i));
            }
        }
        assertThat(Set.copyOf(futures)).hasSameSizeAs(futures);
    }

    @Test
    void containsWholeWordsInAnyCase() {
        WordGraph graph = WordGraph.of(List.of("cat", "CATS", "At", "a", "abcdefghijklmnop"));

        assertThat(List.of("CAT", "cAts", "at")).allMatch(graph::contains);
        assertThat(List.of("", "A", "CA", "ATS", "TAC", "T`CA", "AT@C", "C?T", "CÁT", "ABCDEFGHIJKLMNOP"))
                .noneMatch(graph::contains);
    }

    @Test
    void theDigestIsOfTheSortedWordsAlone() {
        assertThat(WordGraph.of(List.of("cat", "AT", "Cat")).digest()).isEqualTo("308bff93f3db7aef");
    }

    @Test
    void aFileGivesBackTheGraph() throws IOException {
        WordGraph graph = WordGraph.of(List.of("AT", "CAT"));

        assertThat(GraphFile.read(new ByteArrayInputStream(GraphFile.bytes(graph))))
                .usingRecursiveComparison()
                .isEqualTo(graph);
    }

    @Test
    void aFileCutOrChangedAnywhereIsRefused() {
        byte[] whole = GraphFile.bytes(WordGraph.of(List.of("AT", "CAT")));
        for (int i = 0; i < whole.length; i++) {
            byte[] changed = whole.clone();
            changed[i] ^= 1;
            for (byte[] bytes : List.of(changed, Arrays.copyOf(whole, i))) {
                assertThatThrownBy(() -> GraphFile.read(new ByteArrayInputStream(bytes)))
                        .isInstanceOf(IOException.class);
            }
        }
    }

    /** In the order of the arcs, with @ for the separator. */
    private static List<String> paths(WordGraph graph, int node) {
        List<String> paths = new ArrayList<>();
        for (int i = node; i != 0; i = (graph.arcs()[i] & WordGraph.LAST) == 0 ? i + 1 : 0) {
            int arc = graph.arcs()[i];
            String letter = Character.toString('@' + (arc >>> WordGraph.LETTER_SHIFT));
            if ((arc & WordGraph.ENDS_WORD) != 0) {
                paths.add(letter);
            }
            paths(graph, arc & WordGraph.TARGET).forEach(rest -> paths.add(letter + rest));
        }
        return paths;
    }
}
