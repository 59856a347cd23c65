package dev.casewright.wordplay.words;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Distinct playable words in order, packed into one array, since a service has little room for half a million strings. */
final class Words {
    static final int LETTERS = 26;
    static final int SHORTEST = 2;
    static final int LONGEST = 15;

    /** Each word in capitals, followed by a line feed. */
    private final byte[] text;

    private final int[] starts;

    private Words(byte[] text, int[] starts) {
        this.text = text;
        this.starts = starts;
    }

    static Words of(Collection<String> words) {
        List<String> sorted = new ArrayList<>(words.size());
        for (String word : words) {
            for (int i = 0; i < word.length(); i++) {
                if (!isLetter(word.charAt(i))) {
                    throw new IllegalArgumentException("not a word of the letters A to Z: " + word);
                }
            }
            if (word.length() >= SHORTEST && word.length() <= LONGEST) {
                sorted.add(word.toUpperCase(Locale.ROOT));
            }
        }
        Collections.sort(sorted);
        StringBuilder text = new StringBuilder();
        int[] starts = new int[sorted.size() + 1];
        int count = 0;
        String previous = "";
        for (String word : sorted) {
            if (!word.equals(previous)) {
                starts[++count] = text.append(word).append('\n').length();
            }
            previous = word;
        }
        return new Words(text.toString().getBytes(StandardCharsets.US_ASCII), Arrays.copyOf(starts, count + 1));
    }

    static boolean isLetter(int character) {
        return (character | ' ') >= 'a' && (character | ' ') <= 'z';
    }

    int size() {
        return starts.length - 1;
    }

    int length(int word) {
        return starts[word + 1] - starts[word] - 1;
    }

    /** From 1 to 26. */
    int letter(int word, int index) {
        return text[starts[word] + index] - 'A' + 1;
    }

    String digest() {
        return Digests.of(text);
    }
}
