package dev.casewright.gateway.library;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.gateway.store.Sql;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Field;
import dev.casewright.input.Names;
import io.smallrye.mutiny.Uni;
import java.util.List;
import org.hibernate.reactive.mutiny.Mutiny;

/** Named lists of library puzzles, each in the order in which they were added. Letter case in a name doesn't matter. */
public final class Collections {

    static final int LONGEST_NAME = 80;

    private static final int MOST = 1000;

    private Collections() {}

    /** The puzzles' ids. Fails with a 404 if there is no such collection. */
    public static Uni<List<String>> members(Mutiny.Session session, String name) {
        return numberOf(session, name)
                .chain(collection -> Sql.of("""
                        select id from collection_member join library_puzzle on number = puzzle
                        where collection = ? order by position""", collection).list(session, String.class));
    }

    /** The name as it is stored. It must fit in a path, where a slash or a lone dot would lead elsewhere. */
    static String checkedName(Field field) {
        String name = Names.tidy(field.text(LONGEST_NAME));
        if (name.isEmpty()) {
            throw field.bad("is blank");
        }
        if (name.matches("\\.{1,2}|.*[/\\\\;].*")) {
            throw field.bad("may not hold a slash, a backslash or a semicolon, or be \".\" or \"..\"");
        }
        return name;
    }

    static Uni<Integer> numberOf(Mutiny.Session session, String name) {
        return find(session, name, "");
    }

    /** Says whether it was new. */
    static Uni<Boolean> create(Mutiny.Session session, String checkedName) {
        String key = Names.key(checkedName);
        return Sql.lock(session, "collection")
                .chain(() -> Sql.of("select key from collection").list(session, String.class))
                .chain(keys -> {
                    if (keys.contains(key)) {
                        return Uni.createFrom().item(false);
                    }
                    if (keys.size() >= MOST) {
                        throw new Problem(422, "too-many-collections", "The limit is " + MOST + " collections.");
                    }
                    return Sql.of("insert into collection (name, key) values (?, ?)", checkedName, key)
                            .update(session)
                            .replaceWith(true);
                });
    }

    /** The oldest first. Each has its {@code name}, {@code size} and {@code kinds}, and a {@code position} to page by. */
    static Uni<List<ObjectNode>> list(Mutiny.Session session, long after, int limit) {
        return describe(session, Sql.of("number > cast(? as bigint) order by number limit ?", after, (long) limit));
    }

    static Uni<ObjectNode> show(Mutiny.Session session, String name) {
        return numberOf(session, name)
                .chain(number -> describe(session, Sql.of("number = ?", number)))
                .map(rows -> rows.stream()
                        .findFirst()
                        .orElseThrow(() -> missing(name, List.of()))
                        .without("position"));
    }

    /** The names of those that hold a puzzle. */
    static Uni<List<String>> holding(Mutiny.Session session, String id) {
        return Sql.of("""
                select name from collection c join collection_member m on m.collection = c.number
                where puzzle = (select number from library_puzzle where id = ?) order by c.number""", id).list(session, String.class);
    }

    /** Its puzzles stay in the library. */
    static Uni<ObjectNode> delete(Mutiny.Session session, String name) {
        return lock(session, name)
                .chain(number -> show(session, name)
                        .call(() -> Sql.of("delete from collection where number = ?", number)
                                .update(session)));
    }

    /** Puts a puzzle at the end. One that is there already keeps its place. */
    static Uni<Integer> keep(Mutiny.Session session, String name, String id) {
        return lock(session, name)
                .call(() -> Library.require(session, id))
                .chain(collection -> Sql.of("""
                        insert into collection_member (collection, puzzle)
                        select cast(? as integer), number from library_puzzle where id = ?
                        on conflict do nothing""", collection, id).update(session));
    }

    static Uni<Integer> unkeep(Mutiny.Session session, String name, String id) {
        return lock(session, name)
                .call(() -> Library.require(session, id))
                .chain(collection -> Sql.of("""
                        delete from collection_member
                        where collection = ? and puzzle = (select number from library_puzzle where id = ?)""", collection, id).update(session));
    }

    /** Holding it makes the order of positions the order of commits, and keeps the collection from being deleted. */
    private static Uni<Integer> lock(Mutiny.Session session, String name) {
        return find(session, name, "for no key update");
    }

    private static Uni<List<ObjectNode>> describe(Mutiny.Session session, Sql which) {
        return Sql.of("""
                select name, (select count(*) from collection_member m where m.collection = c.number) as size,
                    (select coalesce(json_object_agg(kind, held order by held desc, kind), json_build_object())
                     from (select kind, count(*) as held from collection_member m join library_puzzle p on p.number = m.puzzle
                           where m.collection = c.number group by kind) counted) as kinds,
                    number as position
                from collection c where""").then(which).objects(session);
    }

    private static Uni<Integer> find(Mutiny.Session session, String name, String lock) {
        String key = Names.key(new Field("collection", TextNode.valueOf(name)).text(LONGEST_NAME));
        return Sql.of("select number from collection where key = ? " + lock, key)
                .first(session, Integer.class)
                .chain(found -> found.isPresent()
                        ? Uni.createFrom().item(found.get())
                        : Sql.of("select name from collection order by number")
                                .list(session, String.class)
                                .chain(names -> Uni.createFrom().<Integer>failure(missing(name, names))));
    }

    private static Problem missing(String name, List<String> known) {
        return new Problem(
                404,
                "no-collection",
                "collection",
                "no collection " + Names.quote(name) + "; " + Names.advice(name, known));
    }
}
