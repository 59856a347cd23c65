package dev.casewright.wordplay.words;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The words that may be played, and those among them that are common. Safe to share between threads. */
public final class Lexicon {
    private final WordList all;
    /** As it was given, perhaps with words that can't be played. */
    private final WordList commonSource;

    private final WordList common;
    private final WordList commonPlusTwos;

    /** For a common list that lies within the full one. */
    Lexicon(WordList all, WordList common, WordList commonPlusTwos) {
        this(all, common, common, commonPlusTwos);
    }

    private Lexicon(WordList all, WordList commonSource, WordList common, WordList commonPlusTwos) {
        this.all = all;
        this.commonSource = commonSource;
        this.common = common;
        this.commonPlusTwos = commonPlusTwos;
    }

    Lexicon(WordList all, WordList commonSource, GraphCache cache) {
        this.all = all;
        this.commonSource = commonSource;
        this.common = derived("common", cache, this::playableCommonWords);
        this.commonPlusTwos = derived("common plus twos", cache, () -> withTwos(playableCommonWords()));
    }

    public static Lexicon of(String name, Collection<String> all, Collection<String> common) {
        return new Lexicon(
                WordList.of(name, WordGraph.of(all)),
                WordList.of(name + "-COMMON", WordGraph.of(common)),
                GraphCache.of(Map.of()));
    }

    public String name() {
        return all.name();
    }

    public String commonName() {
        return commonSource.name();
    }

    public WordGraph all() {
        return all.graph();
    }

    public WordGraph common() {
        return common.graph();
    }

    /** The common words and every word of two letters. */
    public WordGraph commonPlusTwos() {
        return commonPlusTwos.graph();
    }

    /** What a record keeps, so that {@link Lexicons#find} gets the same words on any machine. */
    public ObjectNode reference() {
        return Json.object()
                .put("name", name())
                .put("digest", all().digest())
                .put("common", commonName())
                .put("commonDigest", commonSource.graph().digest());
    }

    /** For lists with the same words as this one's. What is derived from them is shared. */
    Lexicon namedAs(WordList sameWords, WordList sameCommonWords) {
        return new Lexicon(sameWords, sameCommonWords, common, commonPlusTwos);
    }

    private WordList derived(String part, GraphCache cache, Supplier<List<String>> words) {
        return new WordList(part, () -> {
            String source = part + all().digest() + commonSource.graph().digest();
            return cache.compile(Digests.of(source.getBytes(StandardCharsets.UTF_8)), () -> Words.of(words.get()));
        });
    }

    private List<String> playableCommonWords() {
        return commonSource.graph().words().stream().filter(all()::contains).toList();
    }

    private List<String> withTwos(List<String> words) {
        List<String> more = new ArrayList<>(words);
        for (char first = 'A'; first <= 'Z'; first++) {
            for (char second = 'A'; second <= 'Z'; second++) {
                String two = String.valueOf(new char[] {first, second});
                if (all().contains(two)) {
                    more.add(two);
                }
            }
        }
        return more;
    }
}
