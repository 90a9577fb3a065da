CREATE TABLE grain(id IDENTITY PRIMARY KEY, name VARCHAR(20) UNIQUE, weight DECIMAL(8, 2), sown DATE, notes JSON, story CLOB);
INSERT INTO grain(name, weight, sown, notes, story)
    SELECT 'kind ' || x, x * 1.25, DATEADD(DAY, x, DATE '2020-03-01'), JSON_OBJECT('row': x), REPEAT('husk ', x)
    FROM SYSTEM_RANGE(1, 500);
CREATE INDEX by_weight ON grain(weight DESC);
CREATE VIEW heavy AS SELECT * FROM grain WHERE weight > 600;
CREATE ALIAS quote_text FOR 'org.h2.util.StringUtils.quoteJavaString';
UPDATE grain SET name = UPPER(name) WHERE MOD(id, 100) = 0;
DELETE FROM grain WHERE name LIKE '%7';
SELECT name, RANK() OVER (ORDER BY weight DESC), notes, LENGTH(story) FROM heavy ORDER BY id LIMIT 5;
SELECT EXTRACT(MONTH FROM sown) m, COUNT(*), SUM(weight), MEDIAN(weight) FROM grain GROUP BY m ORDER BY m;
WITH RECURSIVE steps(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM steps WHERE n < 4)
    SELECT LISTAGG(quote_text(name), ', ') FROM steps JOIN grain ON id = n;
SELECT table_name FROM information_schema.tables WHERE table_schema = 'PUBLIC' ORDER BY 1;
