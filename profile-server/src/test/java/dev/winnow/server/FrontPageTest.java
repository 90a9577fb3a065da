package dev.winnow.server;

import static dev.winnow.server.SampleRecording.locks;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.winnow.flame.Measure;
import dev.winnow.flame.WeightedTree;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** In Chromium, which can resolve no name but localhost. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FrontPageTest {
    private static final SampleRecording SAMPLE = SampleRecording.SHARED;
    private static final String MARKUP = "</script></title><img src=x onerror=\"window.ran=1\">'&amp;";

    private ChromeDriver browser;

    @TempDir
    Path folder;

    @BeforeAll
    void startBrowser() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Tools.program("chromium").toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        ChromeDriverService driver = new ChromeDriverService.Builder()
                .usingDriverExecutable(Tools.program("chromedriver").toFile())
                .withEnvironment(Map.of("TZ", "Asia/Tokyo"))
                .build();
        browser = new ChromeDriver(driver, options);
        browser.manage().timeouts().implicitlyWait(Duration.ofMinutes(1));
    }

    @AfterAll
    void stopBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @Test
    void uploadsListsAndDrawsARangeBehindAToken() throws Exception {
        byte[] early = SAMPLE.chunkAt(0, "2020-01-01T10:00:00Z");
        byte[] late = SAMPLE.chunkAt(1, "2020-01-01T11:00:00Z");
        ServerSettings settings = new ServerSettings(TestServer.ANY_PORT, "secret", 1 << 30, Duration.ofMinutes(1));
        try (TestServer server = TestServer.start(settings, folder, new FolderStore(folder))) {
            browser.get(server.url().replace("//", "//me:secret@"));
            assertThat(find("#services li").getText()).contains("None yet");
            find("#target").sendKeys(MARKUP);
            find("#files")
                    .sendKeys(Files.write(folder.resolve("<i>early.jfr"), early) + "\n"
                            + Files.write(folder.resolve("late.jfr"), late) + "\n"
                            + Files.write(folder.resolve("notes.txt"), new byte[20 << 20]));
            find("#send").click();
            assertThat(find("#recordings tr:nth-child(2) td").getText()).isEqualTo("<i>early.jfr");
            assertThat(find("#messages").getText())
                    .contains("late.jfr: 1 of 1 chunks were new", "notes.txt: not a JFR recording");
            assertThat(find("#services a").getText()).isEqualTo(MARKUP);
            assertThat(find("#service").getText()).isEqualTo(MARKUP);
            assertThat(browser.executeScript("return document.images.length")).isEqualTo(0L);

            find("#recordings tr:nth-child(2) button").click();
            assertThat(find("#from").getDomProperty("value")).isEqualTo("2020-01-01T19:00");
            assertThat(drawLocks()).isEqualTo(locks(early).strip());

            browser.get(server.url());
            find("#recordings tr");
            browser.executeScript("document.getElementById('from').value = '2020-01-01T19:30'");
            assertThat(drawLocks()).isEqualTo(locks(late).strip());

            browser.get(server.url());
            find("#recordings tr");
            find("option[value=alloc]").click();
            find("#draw button").click();
            find("canvas");
            assertThat(browser.getTitle()).isEqualTo(MARKUP + ": allocations");
            assertThat(drawnNames()).contains("dev.winnow.server.SampleRecording.work");
        }
    }

    @Test
    void namesOfFramesStayText() throws IOException {
        WeightedTree tree = new WeightedTree("sample");
        tree.add(tree.child(WeightedTree.ROOT, tree.label(MARKUP, WeightedTree.Kind.METHOD)), 1);
        byte[] packed = PackedTrees.pack(tree);
        StoredChunk chunk = new StoredChunk(
                "",
                "",
                true,
                1,
                new TimeRange(1, 2),
                Map.of(Measure.CPU, new StoredChunk.Place("id", 0, packed.length)));
        ProfileStore store = new FolderStore(folder);
        store.add(
                new Upload(Upload.FORMAT, "id", "shop", "", chunk.span(), List.of(chunk)),
                Files.write(folder.resolve("trees"), packed));
        try (TestServer server = TestServer.start(TestServer.USUAL, folder, store)) {
            browser.get(server.url() + "api/flame?service=shop");
            assertThat(drawnNames()).isEqualTo("all\n" + MARKUP);
            assertThat(browser.executeScript("return document.images.length + ' ' + origin"))
                    .isEqualTo("0 null");
        }
    }

    @Test
    void aPageOfAnotherSiteCanOnlyLinkToIt() throws Exception {
        HttpServer site = HttpServer.create(TestServer.ANY_PORT, 0);
        try (TestServer server = TestServer.start(TestServer.USUAL, folder, new FolderStore(folder))) {
            server.upload("shop", SAMPLE.whole()).ok();
            site.createContext("/", exchange -> {
                boolean isPage = exchange.getRequestURI().getPath().equals("/");
                exchange.getResponseHeaders().set("Content-Type", "text/html");
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody()
                        .write(isPage ? ("<a href='" + server.url() + "'>link</a>").getBytes(UTF_8) : SAMPLE.whole());
                exchange.close();
            });
            site.start();
            for (String host : List.of("localhost", "127.0.0.1")) {
                browser.get("http://" + host + ":" + site.getAddress().getPort() + "/");
                Object read = browser.executeAsyncScript("""
                        const [server, done] = arguments;
                        fetch('recording').then(file => file.arrayBuffer())
                            .then(body => fetch(server + 'api/recordings?service=planted', {method: 'POST', mode: 'no-cors', body}).catch(() => {}))
                            .then(() => fetch(server + 'api/services').then(answer => answer.text(), () => 'unreadable'))
                            .then(done);
                        """, server.url());
                assertThat(read).isEqualTo("unreadable");
                assertThat(server.get("api/services").ok()).isEqualTo("[\"shop\"]\n");
                find("a").click();
                assertThat(find("#services a").getText()).isEqualTo("shop");
            }
        } finally {
            site.stop(0);
        }
    }

    private String drawLocks() {
        find("option[value=lock]").click();
        find("option[value=collapsed]").click();
        find("#draw button").click();
        return find("pre").getText();
    }

    /** What the graph's script has put on its canvas. */
    private String drawnNames() {
        return (String) browser.executeScript("return levels.flat().map(frame => frame.title).join('\\n')");
    }

    private WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }
}
