package dev.casewright.wordplay.sites;

import dev.casewright.wordplay.notation.GameLog;
import dev.casewright.wordplay.notation.Gcg;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.regex.Pattern;

final class CrossTables implements Site {
    private static final String HOST = "(?i)(?:https?://)?(?:www\\.)?cross-tables\\.com/";
    private static final String NUMBER = "0{0,8}([1-9][0-9]{0,8})";
    private static final Pattern ID = Pattern.compile(NUMBER);
    private static final Pattern PAGE =
            Pattern.compile(HOST + "annotated\\.php\\?(?:[^#]*&)?u=" + NUMBER + "(?:[&#].*)?");
    private static final Pattern FILE = Pattern.compile(HOST + "annotated/selfgcg/\\d+/anno" + NUMBER + "\\.gcg");
    private static final int GAMES_IN_A_FOLDER = 100;

    private final URI base;
    private final Visitor visitor;

    CrossTables(URI base, Patience patience) {
        this.base = base;
        this.visitor = new Visitor("cross-tables", patience);
    }

    @Override
    public String idOf(String idOrAddress) {
        return Addresses.id(idOrAddress, "a cross-tables game; give its number, or its page's address", ID, PAGE, FILE);
    }

    @Override
    public GameLog fetch(String idOrAddress) {
        int id = Integer.parseInt(idOf(idOrAddress));
        URI file = base.resolve("annotated/selfgcg/" + id / GAMES_IN_A_FOLDER + "/anno" + id + ".gcg");
        return Gcg.read(
                visitor.requireGame(visitor.ask(HttpRequest.newBuilder(file))).bytes(), "xt-" + id);
    }
}
