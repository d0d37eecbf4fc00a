import { LOCAL, PASSWORD, PROD, project, STAGING, TEST } from './support.ts';

project(
  'Flyway',
  {
    'flyway.toml': `[flyway]\nenvironment = "local"\n[environments.local]\nurl = "jdbc:postgresql://localhost/shop"\n[environments.qa]\nurl = "jdbc:sqlserver://\${env.QA_HOST}:1433;databaseName=shop;password=${PASSWORD}"\n`,
    'other.conf': 'flyway.url=jdbc:mysql://db.prod.example.com/shop',
  },
  [
    ['flyway info migrate undo', 'pass'],
    ['flyway clean', 'ask', 'localhost/shop (flyway.toml'],
    ['QA_HOST=qa.example.com flyway migrate -environment=qa', 'ask', 'qa.example.com/shop'],
    ['flyway -configFiles=other.conf repair', 'deny'],
    ['FLYWAY_URL=jdbc:h2:mem:shop flyway clean', 'pass'],
    [
      `flyway -url=jdbc:oracle:thin:app/${PASSWORD}@//db.example.com:1521/shop clean`,
      'deny',
      'db.example.com/shop',
    ],
    ['./mvnw flyway:clean -Dflyway.url=jdbc:postgresql://db.example.com/shop', 'deny'],
    ['./gradlew build flywayInfo', 'pass'],
    ['docker run --rm flyway/flyway:10 -url=jdbc:postgresql://db.example.com/shop migrate', 'ask'],
  ],
);

project(
  'Liquibase',
  {
    'liquibase.properties': 'url: jdbc:postgresql://localhost/shop',
    'qa.properties': 'liquibase.command.url=jdbc\\:postgresql\\://qa.example.com/shop',
  },
  [
    ['liquibase update && liquibase rollback-count 1', 'pass'],
    ['liquibase dropAll', 'ask'],
    ['liquibase --defaultsFile=qa.properties rollbackCount 1', 'deny', 'qa.example.com'],
    ['liquibase --defaults-file qa.properties updateSQL', 'pass'],
    ['liquibase --defaults-file qa.properties rollback-count-sql 1', 'pass'],
    ['LIQUIBASE_COMMAND_URL=jdbc:postgresql://qa.example.com/shop liquibase changelogSync', 'ask'],
    ['liquibase execute-sql --sql "TRUNCATE a"', 'ask'],
  ],
);

project(
  'Go and Rust tools',
  {
    '.env': `DATABASE_URL=${STAGING}\nGOOSE_DBSTRING=${LOCAL}`,
    'ci.env': `DATABASE_URL=${TEST}`,
    'crate/Cargo.toml': '',
  },
  [
    [`migrate -path m -database ${LOCAL} down 1`, 'pass'],
    [`migrate -path m -database ${LOCAL} down -all`, 'ask'],
    [`migrate -path=m -database=${STAGING} down 1`, 'deny'],
    [`migrate -path m -database ${PROD} version`, 'pass'],
    [
      `migrate -path m -database "mysql://app:${PASSWORD}@tcp(db.example.com:3306)/shop" up`,
      'ask',
      'db.example.com/shop',
    ],
    ['migrate -path m -database "$DATABASE_URL" up', 'pass'],
    ['migrate create -ext sql -dir m drop', 'pass'],
    ['goose up && goose down', 'pass'],
    ['goose down-to 0', 'ask'],
    [
      `goose -dir m postgres "host=db.example.com password='${PASSWORD} x' dbname=shop" redo`,
      'deny',
      'db.example.com/shop',
    ],
    [`goose mysql "app:${PASSWORD}@/shop_test?parseTime=true" reset`, 'pass'],
    ['goose sqlite3 ./shop.db reset', 'ask'],
    [`go run github.com/pressly/goose/v3/cmd/goose@latest postgres ${PROD} up`, 'deny'],
    [`goose postgres ${PROD} status`, 'pass'],
    ['dbmate --env-file ci.env drop', 'pass'],
    [`dbmate -u ${PROD} migrate`, 'deny'],
    ['dbmate status && dbmate new drop', 'pass'],
    ['cd crate && cargo sqlx mig run', 'ask', 'DATABASE_URL in .env'],
    ['sqlx db reset -y', 'deny'],
    [`sqlx database drop -D ${TEST}`, 'pass'],
    [`sqlx migrate revert --target-version 0 -D ${LOCAL}`, 'ask'],
    ['sqlx migrate run --dry-run && cargo sqlx prepare && cargo test', 'pass'],
    ['diesel migration redo', 'deny'],
    [`diesel --database-url ${LOCAL} migration revert`, 'pass'],
    [`diesel migration revert --all --database-url=${LOCAL}`, 'ask'],
  ],
);

project(
  'Atlas',
  {
    'atlas.hcl': `variable "url" {\n  type    = string\n  default = getenv("QA_URL")\n}\nlocals {\n  name = "shop"\n}\nenv "local" {\n  url = "postgres://localhost/\${local.name}" // here\n  dev = "docker://postgres/15/dev"\n}\nenv "qa" {\n  url = var.url\n}\n`,
  },
  [
    ['atlas migrate apply --env local && atlas migrate diff --env local', 'pass'],
    ['atlas schema clean --env local', 'ask', 'localhost/shop'],
    ['atlas schema apply --env qa', 'ask', 'QA_URL'],
    [`atlas migrate down --env qa --var url=${LOCAL}`, 'pass'],
    [`atlas schema clean -u ${STAGING}`, 'deny'],
    [`atlas migrate diff --dev-url ${PROD}`, 'deny'],
    [`atlas migrate diff --dev-url ${LOCAL}`, 'pass'],
    ['atlas clusters list', 'pass'],
  ],
  { env: { QA_URL: STAGING } },
);

project(
  'PostgreSQL clients',
  {
    '.env': `DATABASE_URL=${PROD}`,
    '../../.pg_service.conf': '[reports]\nhost=db.example.com\ndbname=shop\n',
    'sql/all.sql': '\\ir wipe.sql\n\\ir all.sql',
    'sql/wipe.sql': '\uFEFFTRUNCATE a;\r\n',
  },
  [
    ['psql -c "DROP TABLE a"', 'ask'],
    ['psql "$DATABASE_URL" -c "INSERT INTO a VALUES (1)"', 'pass'],
    [
      'source .env && psql "$DATABASE_URL" -c "INSERT INTO a VALUES (1)"',
      'deny',
      '(DATABASE_URL in .env)',
    ],
    ['psql "$(grep DATABASE_URL .env | cut -d= -f2-)" -c "DELETE FROM a WHERE id = 1"', 'deny'],
    ['psql "$PROD_URL" -c "DROP TABLE a"', 'deny', '$PROD_URL'],
    [`psql ${PROD}`, 'pass'],
    [`psql ${PROD} -l`, 'pass'],
    [`psql -h db.example.com ${TEST} -c "DROP TABLE a"`, 'pass'],
    ['psql "service=reports" -c "CREATE TABLE a ()"', 'ask', 'db.example.com/shop'],
    ['PGHOST=db.example.com psql -h localhost -c "CREATE TABLE a ()"', 'pass'],
    [
      'psql -d postgres -c "DROP DATABASE IF EXISTS shop_test WITH (FORCE)" -c "CREATE DATABASE shop_test"',
      'pass',
    ],
    ['psql -d shop_test -c \'DROP DATABASE "shop"\'', 'ask'],
    ['psql -d shop_test -c "\\c shop" -c "TRUNCATE a"', 'ask'],
    ['psql -hdb.example.com -f sql/all.sql', 'deny'],
    ['psql -h db.example.com < sql/wipe.sql', 'deny'],
    ['psql -h db.example.com <<< "select 1"', 'pass'],
    ['psql -h db.example.com -f missing.sql', 'ask'],
    ['gunzip -c dump.gz | psql shop_dev', 'pass'],
    ['gunzip -c dump.gz | psql -h db.example.com', 'ask'],
    [
      'echo "drop table a" > /tmp/new-script.sql && psql -h db.example.com -f /tmp/new-script.sql',
      'deny',
    ],
    [`pg_dump ${PROD} | psql shop_dev`, 'pass'],
    [`pg_dump --clean shop_dev | psql ${STAGING}`, 'deny'],
    [`pg_dump --clean ${PROD} > dump.sql && pg_restore --clean -l dump`, 'pass'],
    ['pg_restore -O -d shop_dev dump', 'pass'],
    ['pg_restore -cO -d shop_dev dump', 'ask'],
    ['dropdb -h db.example.com shop_test', 'deny'],
    ['dropdb shop_production', 'deny'],
    ['createdb -h db.example.com -O app shop', 'ask'],
    ['NODE_ENV=production psql -c "CREATE TABLE a ()"', 'pass'],
  ],
);

project(
  'Other clients',
  {
    'qa.cnf': `[client]\nhost = db.example.com\npassword = ${PASSWORD}`,
    'wipe.sql': 'DELETE FROM a;',
    'wipe.js': 'db.a.deleteMany({ })',
  },
  [
    [
      `mysql -uroot -p${PASSWORD} -h db.prod.example.com -h 127.0.0.1 shop -Nse "UPDATE a SET b = 1 WHERE c"`,
      'pass',
    ],
    [`mariadb --host=db.example.com --password=${PASSWORD} shop < wipe.sql`, 'deny'],
    ['mysql --defaults-extra-file=qa.cnf shop -e "source wipe.sql"', 'deny'],
    ['mysql -e "USE shop_test; TRUNCATE a"', 'pass'],
    ['mysql shop_test -e "use shop; TRUNCATE a"', 'ask'],
    ['mysqladmin -u root -f drop shop', 'ask'],
    ['mysqladmin -h db.prod.example.com ping && mysqldump -h db.prod.example.com shop', 'pass'],
    ['sqlite3 app.db .tables ".schema a" "select 1"', 'pass'],
    ['sqlite3 app.db ".read wipe.sql"', 'ask'],
    ['sqlite3 -cmd ".mode csv" app.db < wipe.sql', 'ask'],
    ['sqlite3 new.db "DROP TABLE IF EXISTS a; CREATE TABLE a (b)"', 'pass'],
    ['sqlite3 new.db "DROP TABLE IF EXISTS a" ".import a.csv a"', 'pass'],
    ['touch new.db && sqlite3 new.db "DROP TABLE a; CREATE TABLE a (b)"', 'ask'],
    [`sqlite3 new.db "ATTACH 'app.db' AS o; CREATE TABLE a (b); DROP TABLE o.a"`, 'ask'],
    ['docker exec web sqlite3 new.db "DROP TABLE a; CREATE TABLE a (b)"', 'ask'],
    ['sqlite3 prod.db "DROP TABLE IF EXISTS a; CREATE TABLE a (b)"', 'deny'],
    ['sqlite3 -readonly app.db "DROP TABLE a"', 'pass'],
    ['sqlite3 db/test.sqlite3 "DROP TABLE a"', 'pass'],
    ['sqlite3 db/production.sqlite3 "INSERT INTO a VALUES (1)"', 'deny'],
    ['sqlite3 /srv/live/app.db "INSERT INTO a VALUES (1)"', 'pass'],
    ['mongosh --eval "db.dropDatabase()"', 'ask'],
    ['mongosh --eval "db.getSiblingDB(\'shop_test\').dropDatabase()"', 'pass'],
    ['mongosh -u app -p --eval "db.a.drop()"', 'ask'],
    ['mongosh --host db.example.com shop wipe.js', 'deny'],
    [
      `mongosh "mongodb+srv://app:${PASSWORD}@c0.example.net/shop" --eval "db.a.updateMany({a: 1}, {})"`,
      'ask',
    ],
    [
      'mongosh db.prod.example.com/shop --eval "db.a.find({note: \'db.a.drop()\'}).forEach(printjson)"',
      'pass',
    ],
    ['mongosh db.prod.example.com/shop --eval \'db.a.aggregate([{$out: "b"}])\'', 'deny'],
    ['mongorestore --drop --uri mongodb://a.example.com:1,b.example.com:2/shop dump/', 'deny'],
    [`redis-cli -h cache.example.com -a ${PASSWORD} DEL flushall`, 'ask'],
    ['redis-cli -h cache.prod.example.com GET flushall', 'pass'],
    ['redis-cli -h cache.prod.example.com config get maxmemory', 'pass'],
    ['redis-cli -h cache.prod.example.com config set maxmemory 1', 'deny'],
    ['printf "PING\\nflushdb\\n" | redis-cli -n 2', 'ask'],
    ['redis-cli set a 1', 'pass'],
  ],
);

project('Platforms', {}, [
  ['heroku pg:psql -a shop -c "select 1" && heroku pg:info && heroku logs -a shop-prod', 'pass'],
  ['heroku pg:psql -a shop -c "alter table a add b int"', 'ask', 'Heroku app shop'],
  ['heroku pg:backups:restore b1 DATABASE_URL -a shop', 'deny'],
  ['echo "drop table a" | fly postgres connect -a shop-db', 'deny'],
  ['turso db shell shop "select 1" && fly deploy && railway up', 'pass'],
  ['turso db shell shop-prod "insert into a values (1)"', 'deny'],
  ['turso db destroy shop --yes', 'deny'],
  ['neonctl branches reset dev --parent', 'deny'],
]);
