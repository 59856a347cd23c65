package dev.casewright.gateway.shelf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.gateway.store.Sql;
import dev.casewright.input.Json;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.hibernate.reactive.mutiny.Mutiny;
import org.jspecify.annotations.Nullable;

/** Stores a record as a certified puzzle and a narration, so that it can be retold without changing its identity. */
public final class Shelf {
    /** What a narrator replaces. The options name the theme. */
    private static final List<String> TOLD = List.of("options", "puzzle", "story", "answer", "telling");

    private static final long MOST_CACHED_CHARACTERS = 16_000_000;

    /** Every move needs its record, and a revision never changes. */
    private static final Cache<Revision, Cached> CACHE = Caffeine.newBuilder()
            .maximumWeight(MOST_CACHED_CHARACTERS)
            .<Revision, Cached>weigher((revision, cached) -> cached.characters())
            .expireAfterAccess(Duration.ofMinutes(2))
            .build();

    private Shelf() {}

    public static Uni<Revision> put(Mutiny.Session session, String puzzleId, PuzzleRecord narrated) {
        ObjectNode whole = (ObjectNode) Json.tree(narrated);
        Revision first = new Revision(puzzleId, 1);
        return session.persistAll(
                        new CertifiedPuzzle(
                                puzzleId, narrated.id(), whole.deepCopy().remove(TOLD)),
                        new Narration(first, whole.retain(TOLD)))
                .replaceWith(first);
    }

    /** Stores what all tellings share under the record's own id, and says false if that id was taken. */
    public static Uni<Boolean> claim(Mutiny.Session session, PuzzleRecord record) {
        return Sql.of(
                        "insert into certified_puzzle (id, digest, facts) values (?, ?, ?) on conflict do nothing",
                        record.id(),
                        record.id(),
                        Json.text(((ObjectNode) Json.tree(record)).remove(TOLD)))
                .update(session)
                .map(rows -> rows == 1);
    }

    /** Adds a telling of a stored puzzle, with what lists show of it. */
    public static Uni<Void> tell(
            Mutiny.Session session, Revision revision, PuzzleRecord told, String title, @Nullable String theme) {
        return Sql.of(
                        "insert into narration (puzzle_id, revision, telling, title, theme) values (?, ?, ?, ?, nullif(?, ''))",
                        revision.puzzleId(),
                        revision.revision(),
                        Json.text(((ObjectNode) Json.tree(told)).retain(TOLD)),
                        title,
                        Objects.toString(theme, ""))
                .update(session)
                .replaceWithVoid();
    }

    /** Joins the columns {@code facts} and {@code telling}, for reading many records without filling the cache. */
    public static PuzzleRecord assemble(ObjectNode facts, ObjectNode telling) {
        return Json.bind(facts.setAll(telling), PuzzleRecord.class);
    }

    public static Uni<PuzzleRecord> get(Mutiny.Session session, Revision revision) {
        Cached cached = CACHE.getIfPresent(revision);
        if (cached != null) {
            return Uni.createFrom().item(cached.record());
        }
        return session.find(CertifiedPuzzle.class, revision.puzzleId())
                .chain(puzzle -> session.find(Narration.class, revision).map(narration -> {
                    PuzzleRecord record = assemble(puzzle.facts(), narration.telling());
                    Cached read = new Cached(record, puzzle.characters() + narration.characters());
                    // The number of a revision that is rolled back goes to another telling.
                    Transactions.afterCommit(() -> CACHE.put(revision, read));
                    return record;
                }));
    }

    private record Cached(PuzzleRecord record, int characters) {}
}
