# The hollow ash, netted with furrows, and its feathered leaves.
page: 03-canopy
shown: ground
at: [0, 0]
depth: 34
draw:
  - {line: M 1330 370 R 1296 318 1262 296 1226 290, width: 17, colour: umber with slate 0.4, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {line: M 1420 190 R 1380 120 1370 50 1340 -10, width: 38, colour: umber with slate 0.4, load: 0.9, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {line: M 1244 530 R 1256 570 1236 604 1206 620, width: 5, colour: umber, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {use: ash-frond, count: 3, at: [t(1250 1250 1232), t(556 590 292)], colour: green, into: teal, load: 0.7, scale: 0.45, turn: t(70 120 -50)}
  - {foliage: [1210, 589, 44, 16], dab: 6, loose: 0.8, colour: teal, into: cobalt with teal 0.5, load: 0.5, reserve: 0, wet: 0.4, pencil: 0, ink: 0}
  - at: [1200, 585]
    scale: 0.92
    turn: 27
    with:
      - {wash: M -13 -26 Q -13 -4 -28 6 Q -14 6 -8 3 Q -8 12 -4 15 Q 4 4 10 5 Q 18 9 28 7 Q 13 -4 13 -26 Z, colour: umber with teal 0.3, into: teal, load: 0.62, ink: 0, rough: 1, wet: 0.35, edge: 0.2, toward: 90}
  - {wash: M 1191 578 R 1204 561 1221 536 1237 507 1252 475 1267 436 1284 394 1302 348 1324 305 1338 265 1348 229 1365 185 1389 132 1421 71 1451 10 1476 -28 L 1605 69 R 1572 104 1517 142 1485 187 1470 223 1453 265 1438 317 1401 358 1362 390 1332 423 1309 457 1286 491 1267 525 1245 554 1223 576 1210 593 Z, colour: umber with ochre 0.3, into: umber with teal 0.3, load: 1.05, toward: 121, fade: 0.55, grain: 0.65, ink: 0.25, rough: 2.5, dry: 0.06}
  - {wash: M 1205 579 R 1222 560 1244 537 1259 505 1279 473 1295 435 1316 399 1342 362 1373 326 1392 284 1405 241 1421 200 1443 157 1484 113 1513 56 1539 20 L 1602 67 R 1569 99 1523 141 1484 182 1467 217 1456 258 1439 306 1407 348 1372 383 1341 415 1316 446 1294 480 1274 514 1253 542 1231 567 1214 586 Z, colour: deep with dusk 0.5, into: teal, load: 0.75, reserve: 0, pencil: 0, ink: 0, toward: 121, fade: 0.6, wet: 0.45}
  - {wash: M 1233 516 R 1249 508 1251 521 1279 506 L 1304 464 R 1278 485 1272 469 1244 494 Z, colour: deep with dusk 0.4, into: teal, load: 0.45, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {wash: M 1301 353 R 1330 347 1338 370 1392 364 L 1428 321 R 1380 337 1363 309 1313 326 Z, colour: deep with dusk 0.4, into: teal, load: 0.45, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {wash: M 1394 135 R 1433 126 1447 156 1515 148 L 1598 70 R 1538 70 1513 30 1441 43 Z, colour: deep with dusk 0.4, into: teal, load: 0.45, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {foliage: [1196, 593, 32, 8], dab: 4, loose: 1, colour: green, into: teal, load: 0.7, reserve: 0.4, wet: 0.25, pencil: 0, ink: 0}
  - {use: wood-fern, at: [1222, 597], colour: teal, into: deep, load: 0.6, scale: 0.8}
  - {line: M 1356 361 R 1369 348 1381 332 1390 315 M 1275 428 R 1285 404 1298 380 1309 354 M 1269 501 R 1275 492 1279 483 1286 473 M 1293 412 R 1299 398 1306 384 1313 370 M 1488 99 R 1507 75 1526 53 1541 35, width: 2.37, colour: sepia, load: 0.65, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1268 500 R 1271 491 1277 483 1281 474 M 1490 154 R 1514 131 1540 109 1565 88 M 1331 407 R 1339 399 1346 390 1356 382 M 1294 459 R 1306 438 1318 417 1333 398 M 1332 338 R 1339 322 1346 307 1353 292, width: 1.69, colour: sepia, load: 0.65, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1412 282 R 1421 260 1426 238 1435 218 M 1389 333 R 1393 321 1400 312 1410 304 M 1478 164 R 1498 144 1517 122 1536 98 M 1264 490 R 1268 476 1275 463 1280 449 M 1381 227 R 1386 216 1393 206 1397 194, width: 3.31, colour: sepia, load: 0.65, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1319 434 R 1326 427 1331 419 1338 412 M 1426 187 R 1436 167 1447 146 1467 126 M 1269 515 R 1276 507 1280 497 1286 488 M 1453 157 R 1464 143 1476 128 1486 110 M 1330 323 R 1338 304 1348 287 1352 269, width: 2.04, colour: sepia, load: 0.65, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1375 341 R 1389 325 1401 308 1409 288 M 1410 208 R 1417 188 1424 168 1435 148 M 1313 388 R 1329 366 1344 342 1363 321 M 1484 175 R 1504 155 1524 131 1546 108 M 1483 169 R 1507 145 1531 117 1561 95, width: 2.22, colour: sepia, load: 0.65, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1328 419 R 1343 400 1363 383 1380 362 M 1361 239 R 1364 221 1372 204 1379 184 M 1395 204 R 1405 181 1416 158 1428 131 M 1446 191 R 1452 179 1458 167 1464 153 M 1318 389 R 1325 378 1332 366 1342 356, width: 2.44, colour: sepia, load: 0.65, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1393 346 R 1401 332 1411 317 1423 304 M 1279 466 R 1283 457 1287 448 1291 440 M 1392 359 R 1411 340 1422 315 1435 291 M 1345 326 R 1353 318 1356 307 1362 299 M 1427 162 R 1434 146 1446 131 1459 115, width: 2.68, colour: sepia, load: 0.65, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1484 144 R 1503 120 1528 100 1548 79 M 1440 164 R 1451 144 1465 123 1485 103 M 1447 141 R 1469 113 1490 82 1510 53 M 1349 288 R 1359 275 1367 262 1370 247 M 1327 376 R 1336 360 1348 347 1355 329, width: 2.53, colour: sepia, load: 0.65, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1375 298 R 1382 284 1389 271 1392 256 M 1400 272 R 1402 261 1409 252 1413 242 M 1399 223 R 1405 212 1410 200 1413 188 M 1452 74 R 1465 59 1472 40 1481 24 M 1445 113 R 1465 80 1485 48 1504 22, width: 2.91, colour: sepia, load: 0.65, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1257 485 R 1266 464 1277 442 1287 419 M 1423 277 R 1433 253 1444 231 1445 207 M 1352 306 R 1357 292 1364 280 1374 270 M 1451 84 R 1459 66 1469 50 1475 32 M 1399 167 R 1408 156 1415 144 1417 128, width: 2.97, colour: sepia, load: 0.65, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1363 304 R 1377 282 1390 260 1394 235 M 1266 454 R 1272 443 1274 431 1279 420 M 1525 126 R 1552 101 1580 82 1594 62 M 1291 381 R 1303 361 1313 340 1323 318 M 1377 295 R 1387 280 1390 262 1399 246, width: 2.53, colour: sepia, load: 0.65, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1408 159 R 1423 130 1438 95 1458 61 M 1277 505 R 1284 495 1288 484 1294 473 M 1465 211 R 1473 191 1489 171 1507 145 M 1331 325 R 1339 307 1348 290 1355 274 M 1339 378 R 1349 365 1359 352 1369 338, width: 1.87, colour: sepia, load: 0.65, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1477 49 R 1491 34 1503 21 1508 6 M 1329 421 R 1342 406 1357 391 1374 377 M 1368 311 R 1378 286 1391 263 1403 240 M 1273 502 R 1285 485 1294 466 1304 447 M 1449 134 R 1464 111 1478 86 1494 62, width: 3.6, colour: sepia, load: 0.65, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1335 353 R 1346 337 1355 320 1363 302 M 1342 369 R 1350 357 1360 346 1369 334 M 1425 305 R 1432 294 1437 283 1441 272 M 1359 355 R 1379 336 1393 312 1407 288 M 1294 401 R 1305 378 1316 354 1328 330, width: 3.03, colour: sepia, load: 0.65, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1233 555 R 1236 550 1239 545 1244 541 M 1267 510 R 1272 502 1278 494 1283 485 M 1215 550 R 1218 545 1223 540 1226 534 M 1199 577 R 1203 573 1207 567 1211 560 M 1237 539 R 1245 528 1253 517 1259 505, width: 0.91, colour: sepia, load: 0.4, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1235 535 R 1241 527 1246 519 1250 511 M 1201 581 R 1203 578 1207 575 1209 571 M 1246 503 R 1251 491 1255 479 1261 466 M 1231 543 R 1234 538 1236 533 1239 529 M 1203 571 R 1208 567 1211 561 1215 555, width: 1.09, colour: sepia, load: 0.4, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {foliage: [0, 0, 38, 15], dab: 7, loose: 0.8, colour: lemon with ochre 0.5, into: cream, load: 0.45, reserve: 0.85, wet: 0.2, pencil: 0, ink: 0, dry: 0.2, edge: 0.2, at: [1388, 204], turn: -69}
  - {foliage: [0, 0, 28, 10], dab: 4, loose: 0.8, colour: lemon with ochre 0.5, into: cream, load: 0.45, reserve: 0.85, wet: 0.2, pencil: 0, ink: 0, dry: 0.2, edge: 0.2, at: [1286, 426], turn: -65}
  - {foliage: [0, 0, 16, 8], dab: 4, loose: 0.8, colour: lemon with ochre 0.5, into: cream, load: 0.45, reserve: 0.85, wet: 0.2, pencil: 0, ink: 0, dry: 0.2, edge: 0.2, at: [1249, 514], turn: -61}
  - {wash: M 1424 216 R 1428 268 1402 320 1356 346 1350 300 1378 246 Z, colour: ochre with umber 0.4, into: bark, load: 0.9, rough: 6, wet: 0.2, ink: 0, dry: 0.2}
  - {wash: M 1418 228 R 1420 268 1397 313 1362 334 1359 300 1383 252 Z, brush: dark, load: 1.7}
  - {use: ash-frond, count: 12, at: [t(1370 1380 1500 1520 1470 1430 1490 1540 1470 1440 1330 1420), t(70 110 90 130 40 30 200 60 230 140 110 90)], colour: green or shoot, into: green with teal 0.5, load: 0.7..1.1, turn: t(-70 -120 150 120 -160 -140 110 60 130 -150 -130 170), scale: 0.9..1.2}
