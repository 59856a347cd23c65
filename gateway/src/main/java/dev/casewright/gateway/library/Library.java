package dev.casewright.gateway.library;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.gateway.shelf.Revision;
import dev.casewright.gateway.shelf.Shelf;
import dev.casewright.gateway.store.Sql;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Names;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Roles;
import io.smallrye.mutiny.Uni;
import java.util.Optional;
import java.util.regex.Pattern;
import org.hibernate.reactive.mutiny.Mutiny;
import org.jspecify.annotations.Nullable;

/** The puzzles that editors keep, each under its record's id. Nothing ever leaves the library. */
public final class Library {

    static final Roles<Curator> CURATORS = Roles.load(Curator.class);

    private static final Pattern ID = Pattern.compile("[!-~]{1,200}");

    private Library() {}

    /** A puzzle as it stands, with its latest telling. */
    public record Current(Revision revision, String kind, String grade, boolean released) {}

    /**
     * Adds a certified and narrated record, unless its id is there already, and says whether it was new. Of two
     * transactions with the same record, the second waits for the first.
     */
    public static Uni<Boolean> add(Mutiny.Session session, PuzzleRecord narrated) {
        Revision first = new Revision(narrated.id(), 1);
        String grade = CURATORS.of(narrated.kind()).grade(narrated);
        return Terms.register(session, narrated)
                .chain(() -> Shelf.claim(session, narrated))
                .call(isNew -> !isNew
                        ? Uni.createFrom().voidItem()
                        : shelve(session, first, narrated)
                                .chain(() -> Sql.of(
                                                "insert into library_puzzle (id, revision, kind, grade, tags, stats)"
                                                        + " values (?, 1, ?, ?,",
                                                narrated.id(),
                                                narrated.kind(),
                                                grade)
                                        .then(Terms.tags(narrated))
                                        .then(",")
                                        .then(Terms.stats(narrated))
                                        .then(")")
                                        .update(session)));
    }

    /** Empty if the library has no such puzzle. The id may be any text. */
    public static Uni<Optional<Current>> current(Mutiny.Session session, String id) {
        return find(session, id, "");
    }

    /** Fails with {@link #noPuzzle} if the library has no such puzzle. */
    public static Uni<Current> require(Mutiny.Session session, String id) {
        return current(session, id).map(found -> found.orElseThrow(() -> noPuzzle(id)));
    }

    public static Problem noPuzzle(String id) {
        return new Problem(404, "no-puzzle", "The library has no puzzle " + Names.quote(id) + ".");
    }

    /** Text that is no id is not put to PostgreSQL, which refuses some characters. */
    static boolean couldBeId(String text) {
        return ID.matcher(text).matches();
    }

    /** Whoever adds a revision holds this lock from before reading the one that it is made from. */
    static Uni<Current> lock(Mutiny.Session session, String id) {
        return find(session, id, "for no key update").map(found -> found.orElseThrow(() -> noPuzzle(id)));
    }

    /** Makes a telling the latest. Earlier ones stay, for the games that began with them. */
    static Uni<Revision> revise(Mutiny.Session session, Current locked, PuzzleRecord told) {
        Revision next =
                new Revision(locked.revision().puzzleId(), locked.revision().revision() + 1);
        return shelve(session, next, told)
                .chain(() -> Sql.of(
                                "update library_puzzle set revision = ? where id = ?", next.revision(), next.puzzleId())
                        .update(session))
                .replaceWith(next);
    }

    static Uni<Integer> release(Mutiny.Session session, String id, boolean released) {
        return Sql.of("update library_puzzle set released = ? where id = ?", released, id)
                .update(session);
    }

    private static Uni<Void> shelve(Mutiny.Session session, Revision revision, PuzzleRecord told) {
        String title = textOf(told.story(), "title")
                .orElseGet(() -> CURATORS.of(told.kind()).origin(told));
        return Shelf.tell(
                session, revision, told, title, textOf(told.telling(), "theme").orElse(null));
    }

    private static Optional<String> textOf(@Nullable JsonNode part, String member) {
        return Optional.ofNullable(part).map(object -> object.path(member).textValue());
    }

    private static Uni<Optional<Current>> find(Mutiny.Session session, String id, String lock) {
        if (!couldBeId(id)) {
            return Uni.createFrom().item(Optional.empty());
        }
        return Sql.of("select revision, kind, grade, released from library_puzzle where id = ? " + lock, id)
                .objects(session)
                .map(rows -> rows.stream()
                        .findFirst()
                        .map(row -> new Current(
                                new Revision(id, row.path("revision").asInt()),
                                row.path("kind").asText(),
                                row.path("grade").asText(),
                                row.path("released").asBoolean())));
    }
}
