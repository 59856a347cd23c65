package dev.casewright.wordplay.words;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Graphs compiled earlier, each in a file named by the digest of its words. Beside them, a small file named by the digest
 * of a source says which graph that source gave. What can't be read is compiled again, and what can't be written is done
 * without, so the cache can cost time but never stops a run.
 */
final class GraphCache {
    private final @Nullable Path folder;

    private GraphCache(@Nullable Path folder) {
        this.folder = folder;
    }

    static GraphCache of(Map<String, String> environment) {
        String own = environment.getOrDefault(Lexicons.CACHE_SETTING, "");
        String shared = environment.getOrDefault("XDG_CACHE_HOME", "");
        String home = environment.getOrDefault("HOME", "");
        try {
            if (!own.isEmpty()) {
                return new GraphCache(Path.of(own, "words"));
            }
            if (!shared.isEmpty()) {
                return new GraphCache(Path.of(shared, "casewright", "words"));
            }
            return new GraphCache(home.isEmpty() ? null : Path.of(home, ".cache", "casewright", "words"));
        } catch (InvalidPathException e) {
            return new GraphCache(null);
        }
    }

    Optional<WordGraph> find(String digest) {
        if (folder == null) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(folder.resolve(digest + GraphFile.SUFFIX))) {
            return Optional.of(GraphFile.read(in))
                    .filter(graph -> graph.digest().equals(digest));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** {@code source} is the digest of all that the words depend on. They are asked for only if it is new. */
    WordGraph compile(String source, Supplier<Words> words) {
        return compiledFrom(source).orElseGet(() -> {
            WordGraph graph = compile(words.get());
            write(source + ".source", graph.digest().getBytes(StandardCharsets.US_ASCII));
            return graph;
        });
    }

    WordGraph compile(Words words) {
        return find(words.digest()).orElseGet(() -> {
            WordGraph graph = GraphBuilder.build(words);
            write(graph.digest() + GraphFile.SUFFIX, GraphFile.bytes(graph));
            return graph;
        });
    }

    private Optional<WordGraph> compiledFrom(String source) {
        if (folder == null) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(folder.resolve(source + ".source"))) {
            String digest = new String(in.readNBytes(Digests.LENGTH), StandardCharsets.US_ASCII);
            return Digests.isOne(digest) ? find(digest) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private void write(String name, byte[] bytes) {
        if (folder == null) {
            return;
        }
        try {
            GraphFile.replace(Files.createDirectories(folder).resolve(name), bytes);
        } catch (IOException ignored) {
            // The graph is in memory, and the next process compiles it for itself.
        }
    }
}
