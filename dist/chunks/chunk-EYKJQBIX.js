import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
var LIMITS={wireBytes:25e7,decodedBytes:1e8,decodedBytesPerPage:25e7,parsedBytes:3e7,headerBytes:256*1024,redirects:20,requestsPerPage:5e3,frameDepth:16,framesPerPage:1e3,importDepth:32,moduleDepth:500,
policiesPerDocument:100,stylesheetsPerDocument:1e4,cssDepth:256,variableTokens:1e5,styleSteps:25e7,markupDepth:1e4,strayTagSearches:3e8,loadingTags:2e5,elementsPerPage:1e6,browserStartSeconds:60,busyScriptSeconds:10,
browserVisitSeconds:300,crawledPages:5e4,crawlDepth:1e3,sitemapBytes:52428800,sitemapFiles:1e3,sitemapPages:1e6,sitemapDepth:32,folderEntries:1e6,budgetFileBytes:1e6,budgetFileValues:2e5,budgetFileDepth:32,
lighthouseBudgets:1e3,storageStateBytes:5e7,urlListBytes:2e7,reportBytes:2e9,baselineCommits:1e3};var KEPT_MEDIA_BYTES=4e6;var LARGE_BODY_BYTES=1e7;export{LIMITS,KEPT_MEDIA_BYTES,LARGE_BODY_BYTES};
